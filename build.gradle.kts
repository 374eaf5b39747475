// The Java half. `cargo xtask` drives it and supplies the native library: see docs/building.md.

plugins { java }

val cargoToml = providers.fileContents(layout.projectDirectory.file("Cargo.toml")).asText.get()
version = Regex("""(?m)^version = "(.+)"""").find(cargoToml)!!.groupValues[1]

/** A folder with one subfolder for each system, which holds that system's library. */
val natives = file(providers.gradleProperty("natives").getOrElse("target/natives/debug"))

repositories {
    mavenCentral()
    mavenLocal()
}

val serverApi by sourceSets.creating { java.setSrcDirs(listOf("java-plugin/server-api")) }
val paperTest by sourceSets.creating
sourceSets.matching { it != serverApi }.configureEach {
    java.setSrcDirs(listOf("java-plugin/src/$name/java"))
    resources.setSrcDirs(listOf("java-plugin/src/$name/resources"))
}
sourceSets.main { java.srcDir("java-plugin/src/generated/java") }

val errorProne by configurations.creating
val formatter by configurations.creating
val junit by configurations.creating
configurations.testImplementation { extendsFrom(junit) }
configurations.named("paperTestImplementation") { extendsFrom(junit) }

dependencies {
    errorProne("com.google.errorprone:error_prone_core:2.50.0")
    errorProne("com.uber.nullaway:nullaway:0.14.4")
    formatter("com.google.googlejavaformat:google-java-format:1.35.0")
    junit(platform("org.junit:junit-bom:6.1.3"))
    junit("org.junit.jupiter:junit-jupiter")
    junit("org.junit.platform:junit-platform-launcher")

    compileOnly(serverApi.output)
    testImplementation(serverApi.output)

    "paperTestCompileOnly"(sourceSets.main.get().output)
    "paperTestImplementation"("io.papermc.paper:paper-api:1.21.11-R0.1-SNAPSHOT")
    "paperTestImplementation"("org.mockbukkit.mockbukkit:mockbukkit-v1.21:4.116.3")
}

sourceSets.configureEach {
    dependencies.add(compileOnlyConfigurationName, "org.jspecify:jspecify:1.0.1")
    configurations.named(annotationProcessorConfigurationName) { extendsFrom(errorProne) }
}

// Error Prone and the formatter both work on javac's own trees.
val javacInternals =
    listOf("api", "code", "comp", "file", "main", "model", "parser", "processing", "tree", "util")
        .map { "--add-opens=jdk.compiler/com.sun.tools.javac.$it=ALL-UNNAMED" }

tasks.withType<JavaCompile>().configureEach {
    val nullAway =
        if (name.endsWith("TestJava") || name == serverApi.compileJavaTaskName) "-Xep:NullAway:OFF"
        else "-Xep:NullAway:ERROR -XepOpt:NullAway:AcknowledgeRestrictiveAnnotations=true"
    options.release = 21
    options.encoding = "UTF-8"
    options.isFork = true
    options.forkOptions.jvmArgs = javacInternals
    options.compilerArgs.addAll(
        listOf(
            "-Werror",
            "-Xlint:all,-processing,-classfile,-path",
            "-XDcompilePolicy=simple",
            "-XDaddTypeAnnotationsToSymbol=true",
            "--should-stop=ifError=FLOW",
            "-Xplugin:ErrorProne -XepOpt:NullAway:AnnotatedPackages=dev.quarryruins $nullAway",
        )
    )
}

fun formatTask(name: String, vararg flags: String) =
    tasks.register<JavaExec>(name) {
        val sources = fileTree("java-plugin") { include("**/*.java").exclude("src/generated/**") }
        val list = temporaryDir.resolve("sources.txt")
        classpath = formatter
        mainClass = "com.google.googlejavaformat.java.Main"
        jvmArgs(javacInternals)
        args(*flags, "@$list")
        // A file of names, since Windows limits the length of a command.
        doFirst { list.writeText(sources.joinToString("\n") { it.toRelativeString(workingDir) }) }
    }

formatTask("format", "--replace")
formatTask("formatCheck", "--dry-run", "--set-exit-if-changed")

tasks.processResources {
    val values = mapOf("version" to version)
    inputs.properties(values)
    from("plugin.yml") { expand(values) }
    from(natives) { into("natives") }
}

tasks.jar {
    from("LICENSE") { into("META-INF") }
    // The jar uses no server internals, so Paper need not remap it.
    manifest.attributes("paperweight-mappings-namespace" to "mojang")
}

tasks.register<Test>("paperTest") {
    description = "Plays the built jar on MockBukkit."
    testClassesDirs = paperTest.output.classesDirs
    classpath = paperTest.runtimeClasspath + files(tasks.jar)
}

tasks.withType<Test>().configureEach {
    val jar = tasks.jar.get()
    dependsOn(jar)
    useJUnitPlatform()
    jvmArgs("--enable-native-access=ALL-UNNAMED")
    systemProperty("quarry.jar", jar.archiveFile.get().asFile)
    systemProperty("quarry.pack", file("rust-core/sim/scenarios/pack"))
    systemProperty("quarry.shared", file("../shared"))
    outputs.upToDateWhen { false }
    testLogging {
        events("passed", "skipped", "failed")
        exceptionFormat = org.gradle.api.tasks.testing.logging.TestExceptionFormat.FULL
    }
    // MockBukkit aborts a test when it meets something that it lacks, which JUnit calls a skip.
    afterSuite(
        KotlinClosure2<TestDescriptor, TestResult, Unit>({ suite, result ->
            if (suite.parent == null) {
                val skipped = result.skippedTestCount
                println("$name: ${result.successfulTestCount} passed, ${result.failedTestCount} failed, $skipped skipped")
                if (skipped > 0) throw GradleException("A skipped or aborted test is a failure.")
            }
        })
    )
}
