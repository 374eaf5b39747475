package dev.quarryruins.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformTest {
  @ParameterizedTest
  @CsvSource({
    "Linux, amd64, /usr/lib/libc.so.6, linux-x86_64-gnu/libquarry_jni.so",
    "Linux, aarch64, /usr/lib/libc.so.6, linux-aarch64-gnu/libquarry_jni.so",
    "Linux, amd64, /lib/ld-musl-x86_64.so.1, linux-x86_64-musl/libquarry_jni.so",
    "Windows Server 2022, amd64, '', windows-x86_64/quarry_jni.dll",
    "Windows 11, amd64, '', windows-x86_64/quarry_jni.dll",
    "Linux, amd64, /usr/lib/x86_64-linux-musl/libc.so, linux-x86_64-musl/libquarry_jni.so",
    "Linux, amd64, /opt/musl-free/server.jar /usr/lib/libc.so.6, linux-x86_64-gnu/libquarry_jni.so",
    "Linux, aarch64, /lib/ld-musl-aarch64.so.1, linux-aarch64-musl/libquarry_jni.so",
    "Mac OS X, x86_64, '', macos-x86_64/libquarry_jni.dylib",
    "Mac OS X, aarch64, '', macos-aarch64/libquarry_jni.dylib",
    "FreeBSD, amd64, '', freebsd-x86_64/libquarry_jni.so"
  })
  void namesTheLibraryAsTheBuildDoes(String os, String arch, String mapped, String expected) {
    assertEquals("/natives/" + expected, Platform.of(os, arch, mapped).resource());
  }
}
