//! Rebuilds when a lesson is added, which `include_dir!` cannot notice by itself.

fn main() {
    println!("cargo::rerun-if-changed=lessons");
}
