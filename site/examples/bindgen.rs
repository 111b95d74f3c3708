//! `bindgen MODULE FOLDER NAME GLOBAL`: writes a WebAssembly module and its script, for a classic
//! worker. This does what the wasm-bindgen command does, using the version in `Cargo.lock`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name, global] = &arguments[..] else {
        return Err("usage: bindgen MODULE FOLDER NAME GLOBAL".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.no_modules(true)?.input_path(module).out_name(name);
    bindgen.no_modules_global(global)?;
    Ok(bindgen.remove_name_section(true).generate(folder)?)
}
