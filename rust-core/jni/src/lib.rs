//! The native library that the plugin loads: the entries of `dev.quarryruins.bridge.Natives`.
//!
//! Only numbers and byte arrays cross. Each entry runs inside [`guard`], so an error or a panic
//! becomes a Java exception and never unwinds into the JVM.

#![allow(unsafe_code, reason = "the JVM finds an entry by its unmangled name")]

mod fault;
mod handles;
mod schema;
mod session;

use jni::errors::ThrowRuntimeExAndDefault;
use jni::objects::{JByteArray, JClass};
use jni::refs::Global;
use jni::sys::jlong;
use jni::{Env, EnvUnowned};

use crate::fault::Fault;
use crate::handles::Handles;
use crate::session::Session;

/// Each class loader has its own copy of the library, and so its own table.
static CORES: Handles<Core> = Handles::new();

struct Core {
    session: Session,
    /// The JVM unmaps a library once its class loader is collected. This keeps the loader alive
    /// while our threads may run, even if Java forgets to close. It is dropped after `session`.
    _class: Global<JClass<'static>>,
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_quarryruins_bridge_Natives_schemaHash<'a>(
    env: EnvUnowned<'a>,
    _class: JClass<'a>,
) -> jlong {
    guard(env, |_| Ok(schema::HASH.cast_signed()))
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_quarryruins_bridge_Natives_open<'a>(
    env: EnvUnowned<'a>,
    class: JClass<'a>,
) -> jlong {
    guard(env, |env| {
        Ok(CORES.insert(Core { session: Session::default(), _class: env.new_global_ref(class)? }))
    })
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_quarryruins_bridge_Natives_start<'a>(
    env: EnvUnowned<'a>,
    _class: JClass<'a>,
    handle: jlong,
    startup: JByteArray<'a>,
) -> JByteArray<'a> {
    guard(env, |env| exchange(env, handle, &startup, Session::start))
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_quarryruins_bridge_Natives_call<'a>(
    env: EnvUnowned<'a>,
    _class: JClass<'a>,
    handle: jlong,
    request: JByteArray<'a>,
) -> JByteArray<'a> {
    guard(env, |env| exchange(env, handle, &request, Session::call))
}

#[unsafe(no_mangle)]
extern "system" fn Java_dev_quarryruins_bridge_Natives_close<'a>(
    env: EnvUnowned<'a>,
    _class: JClass<'a>,
    handle: jlong,
) {
    guard(env, |_| {
        CORES.close(handle);
        Ok(())
    });
}

fn guard<'a, T: Default>(
    mut env: EnvUnowned<'a>,
    entry: impl FnOnce(&mut Env<'a>) -> Result<T, Fault>,
) -> T {
    env.with_env(entry).resolve::<ThrowRuntimeExAndDefault>()
}

fn exchange<'a>(
    env: &mut Env<'a>,
    handle: jlong,
    message: &JByteArray<'a>,
    answer: fn(&mut Session, &[u8]) -> Result<Vec<u8>, Fault>,
) -> Result<JByteArray<'a>, Fault> {
    let message = env.convert_byte_array(message)?;
    let reply = CORES.with(handle, |core| answer(&mut core.session, &message))??;
    Ok(env.byte_array_from_slice(&reply)?)
}
