//! Puts the compiled arcade, its scripts and its style into one page. `web/build` runs this.

use std::{env, fs, io::Write, path::Path};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use wasm_bindgen_cli_support::Bindgen;

/// These share one scope, in this order.
const SCRIPTS: [&str; 4] = ["layout.js", "input.js", "errands.js", "page.js"];
const MOST_PAGE_BYTES: usize = 6_000_000;

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, sources, output] = &arguments[..] else { bail!("usage: pack MODULE.wasm SOURCE_FOLDER PAGE.html") };
    let read = |name: &str| fs::read_to_string(Path::new(sources).join(name)).with_context(|| name.to_owned());

    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).no_modules(true)?.typescript(false).remove_name_section(true);
    let mut bound = bindgen.generate_output()?;
    let mut compressor = GzEncoder::new(Vec::new(), Compression::best());
    compressor.write_all(&bound.wasm_mut().emit_wasm())?;

    let mut script = bound.js().to_owned();
    for name in SCRIPTS {
        script += &read(name)?;
    }
    let page = read("page.html")?
        .replace("/* STYLE */", &read("page.css")?)
        .replace("/* SCRIPT */", &script)
        .replace("/* MODULE */", &BASE64_STANDARD.encode(compressor.finish()?));
    ensure!(page.len() < MOST_PAGE_BYTES, "the page has {} bytes, which is too many", page.len());
    fs::write(output, &page).with_context(|| output.clone())?;
    println!("Wrote {output}: {:.1} MB", page.len() as f64 / 1e6);
    Ok(())
}
