// The Java half. `cargo xtask` drives it and supplies the native library: see docs/building.md.

plugins { java }

val cargoToml = providers.fileContents(layout.projectDirectory.file("Cargo.toml")).asText.get()
version = Regex("""(?m)^version = "(.+)"""").find(cargoToml)!!.groupValues[1]

/** A folder with one subfolder for each system, which holds that system's library. */
val natives = file(providers.gradleProperty("natives").getOrElse("target/natives/debug"))

/** With `-Ppaper` the tests against Paper's API must run. Without, only those that can. */
val paperRequired = providers.gradleProperty("paper").isPresent

repositories.mavenCentral { content { excludeGroup("io.papermc.paper") } }
val localApis = File(repositories.mavenLocal().url).resolve("io/papermc/paper/paper-api")

fun numbers(version: String) = version.replace(Regex("""\d+""")) { it.value.padStart(9, '0') }

/** The newest version of the API that starts so, of those in the local Maven repository. */
fun localApi(prefix: String) =
    localApis.listFiles().orEmpty()
        .filter { it.name.startsWith(prefix) && it.resolve("paper-api-${it.name}.jar").isFile }
        .map { it.name }
        .maxByOrNull(::numbers)

/** A Minecraft version that the jar is checked against. `wanted` is as Gradle writes a version. */
class Api(val name: String, wanted: String, find: (String) -> String?) {
    val local = find(wanted.removeSuffix("+"))
    val dependency = "io.papermc.paper:paper-api:${local ?: wanted}"
}

val mockedApi = Api("1.21.11", "1.21.11-R0.1-SNAPSHOT", ::localApi)
val apis =
    listOf(Api("1.21.4", "1.21.4-R0.1-SNAPSHOT", ::localApi), mockedApi, Api("26.x", "26.+", ::localApi))

if (paperRequired && apis.any { it.local == null }) {
    repositories.maven(providers.gradleProperty("paperRepository").get())
}

val serverApi by sourceSets.creating { java.setSrcDirs(listOf("java-plugin/server-api")) }
val linkage by sourceSets.creating
val paperTest by sourceSets.creating
val jmh by sourceSets.creating
sourceSets.matching { it != serverApi }.configureEach {
    java.setSrcDirs(listOf("java-plugin/src/$name/java"))
    resources.setSrcDirs(listOf("java-plugin/src/$name/resources"))
}
sourceSets.main { java.srcDir("java-plugin/src/generated/java") }

val errorProne by configurations.creating
val formatter by configurations.creating
val junit by configurations.creating

/** Packed into the jar. */
val bundled by configurations.creating
configurations.implementation { extendsFrom(bundled) }
configurations.testImplementation { extendsFrom(junit) }
configurations.named("paperTestImplementation") { extendsFrom(junit) }

dependencies {
    bundled("org.tukaani:xz:1.10")
    errorProne("com.google.errorprone:error_prone_core:2.50.0")
    errorProne("com.uber.nullaway:nullaway:0.14.4")
    formatter("com.google.googlejavaformat:google-java-format:1.35.0")
    junit(platform("org.junit:junit-bom:6.1.3"))
    junit("org.junit.jupiter:junit-jupiter")
    junit("org.junit.platform:junit-platform-launcher")

    compileOnly(serverApi.output)
    testImplementation(serverApi.output)
    testImplementation(linkage.runtimeClasspath)
    "linkageImplementation"("org.ow2.asm:asm-commons:9.9")

    "paperTestCompileOnly"(sourceSets.main.get().output)
    "paperTestCompileOnly"("net.bytebuddy:byte-buddy:1.18.8")
    "paperTestImplementation"(mockedApi.dependency)
    "paperTestImplementation"("org.mockbukkit.mockbukkit:mockbukkit-v1.21:4.116.3")

    "jmhCompileOnly"(sourceSets.main.get().output.classesDirs)
    "jmhImplementation"("org.openjdk.jmh:jmh-core:1.37")
    "jmhAnnotationProcessor"("org.openjdk.jmh:jmh-generator-annprocess:1.37")
    // The version that Paper's API brings.
    "jmhImplementation"("org.yaml:snakeyaml:2.2")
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
    // JMH writes code of its own, and sets fields before a benchmark runs.
    val forJmh =
        "-XepExcludedPaths:.*/jmh_generated/.* " +
            "-XepOpt:NullAway:ExcludedFieldAnnotations=org.openjdk.jmh.annotations.Param " +
            "-XepOpt:NullAway:CustomInitializerAnnotations=org.openjdk.jmh.annotations.Setup"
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
            "-Xplugin:ErrorProne -XepOpt:NullAway:AnnotatedPackages=dev.quarryruins $nullAway $forJmh",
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
    from(bundled.elements.map { jars -> jars.map { zipTree(it) } }) { include("org/**") }
    from("LICENSE") { into("META-INF") }
    // The jar uses no server internals, so Paper need not remap it.
    manifest.attributes("paperweight-mappings-namespace" to "mojang")
}

tasks.register<Test>("paperTest") {
    description = "Plays the built jar on MockBukkit."
    testClassesDirs = paperTest.output.classesDirs
    classpath = paperTest.runtimeClasspath + files(tasks.jar)
}

tasks.register<JavaExec>("placeholderBenchmark") {
    description = "Times placeholders that are read from another thread."
    classpath = sourceSets.test.get().runtimeClasspath
    mainClass = "dev.quarryruins.integration.PlaceholderBenchmark"
}

/** The system's temporary folder may be noexec, and Windows cannot delete a loaded library. */
fun Task.scratchFolder() =
    layout.buildDirectory.dir("scratch/$name").get().asFile.also { folder ->
        doFirst {
            folder.deleteRecursively()
            folder.mkdirs()
        }
    }

/** The jar that `-Pjar` names, or else the one that is built here. */
val givenJar = files(providers.gradleProperty("jar").orNull ?: tasks.jar)

tasks.register<JavaExec>("jmh") {
    description = "Measures the jar beside two baselines. `cargo xtask bench` makes the worlds for it."
    classpath = jmh.runtimeClasspath + givenJar
    mainClass = "dev.quarryruins.bench.Main"
    args(providers.gradleProperty("jmhArgs").getOrElse("").split(" ").filter { it.isNotEmpty() })
    jvmArgs("--enable-native-access=ALL-UNNAMED", "-Dstdout.encoding=UTF-8")
    // JMH uses sun.misc.Unsafe, and each of its forks would warn of that.
    if (JavaVersion.current() >= JavaVersion.VERSION_23) jvmArgs("--sun-misc-unsafe-memory-access=allow")
    systemProperty("quarry.worlds", file("target/bench-worlds"))
    systemProperty("quarry.tables", file("rust-core/content/data"))
    systemProperty("quarry.scratch", scratchFolder())
    systemProperty("quarry.quick", providers.gradleProperty("quick").isPresent)
}

tasks.register<Sync>("wholeRuin") {
    description = "Gathers what another system's JVM needs to play a ruin with the jar."
    into(layout.buildDirectory.dir("whole-ruin"))
    from(givenJar, configurations.testRuntimeClasspath.map { it.filter { file -> file.isFile } - bundled })
    from(sourceSets.test.map { it.output }) { into("classes") }
    from("rust-core/sim/scenarios/pack") { into("pack") }
}

tasks.withType<Test>().configureEach {
    val jar = tasks.jar.get()
    dependsOn(jar)
    useJUnitPlatform()
    jvmArgs("--enable-native-access=ALL-UNNAMED", "-Xcheck:jni")
    systemProperty("quarry.jar", jar.archiveFile.get().asFile)
    systemProperty("quarry.pack", file("rust-core/sim/scenarios/pack"))
    systemProperty("quarry.samples", file("target/wire-samples.tsv"))
    systemProperty("quarry.shared", file("../shared"))
    systemProperty("java.io.tmpdir", scratchFolder())
    systemProperty("junit.jupiter.tempdir.cleanup.mode.default", "never")
    // Some tests make the core panic on purpose.
    environment("RUST_BACKTRACE", "0")
    outputs.upToDateWhen { false }
    testLogging {
        events("passed", "skipped", "failed")
        exceptionFormat = org.gradle.api.tasks.testing.logging.TestExceptionFormat.FULL
    }
    addTestOutputListener { _, output -> if ("did not run" in output.message) println(output.message.trim()) }
    // MockBukkit aborts a test when it meets something that it lacks, which JUnit calls a skip.
    afterSuite(
        KotlinClosure2<TestDescriptor, TestResult, Unit>({ suite, result ->
            if (suite.parent == null) {
                val skipped = result.skippedTestCount
                println("result: Java $name: ${result.successfulTestCount} passed, ${result.failedTestCount} failed, $skipped skipped")
                if (skipped > 0) throw GradleException("A skipped or aborted test is a failure.")
            }
        })
    )
}

fun linkageTask(api: Api) = "linkage-${api.name}"

for (api in apis) {
    val realApi = configurations.create("api-${api.name}") {
        attributes.attribute(Usage.USAGE_ATTRIBUTE, objects.named(Usage.JAVA_RUNTIME))
        dependencies.add(project.dependencies.create(api.dependency))
    }
    tasks.register<JavaExec>(linkageTask(api)) {
        dependsOn(tasks.jar, serverApi.output)
        classpath = linkage.runtimeClasspath
        mainClass = "dev.quarryruins.linkage.Linkage"
        doFirst {
            args(realApi.resolvedConfiguration.firstLevelModuleDependencies.single().moduleVersion)
            args(tasks.jar.get().archiveFile.get(), mkdir(serverApi.java.classesDirectory))
            args(realApi.files)
        }
    }
}

tasks.register("linkage") {
    description = "Checks the jar against each version of Paper's API."
    dependsOn(apis.map(::linkageTask))
}

val (present, absent) = apis.partition { paperRequired || it.local != null }

val leftOut by tasks.registering {
    val names =
        absent.map { "The linkage check with ${it.name}" } +
            listOf("The MockBukkit tests").filter { mockedApi in absent }
    doLast {
        for (name in names) {
            println("$name did not run: Paper's API is not in the local Maven repository (see --paper)")
        }
    }
}

tasks.check {
    dependsOn("formatCheck", jmh.classesTaskName, present.map(::linkageTask), leftOut)
    if (mockedApi in present) dependsOn("paperTest")
}
