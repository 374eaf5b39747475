rootProject.name = "QuarryRuins"
