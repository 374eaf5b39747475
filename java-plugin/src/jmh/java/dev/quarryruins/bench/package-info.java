/** JMH: the plugin through JNI, beside two plain-Java baselines. See docs/performance.md. */
package dev.quarryruins.bench;
