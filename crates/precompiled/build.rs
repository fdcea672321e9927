//! Passes on the compiler, target and linker that cargo is set to use. The command reads them from
//! cargo's messages, and compiles solutions with the same.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    for name in ["RUSTC", "TARGET", "RUSTC_LINKER"] {
        if let Ok(value) = std::env::var(name) {
            println!("cargo::rustc-env=KATA_{name}={value}");
        }
    }
}
