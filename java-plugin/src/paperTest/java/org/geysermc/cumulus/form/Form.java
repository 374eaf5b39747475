package org.geysermc.cumulus.form;

public interface Form {}
