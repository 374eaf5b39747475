/**
 * What the shim and the core say to each other. The records are generated from {@code
 * rust-core/protocol}, whose comments are the contract.
 */
package dev.quarryruins.protocol;
