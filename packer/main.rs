//! Shrinks the program and the scripts in a built site, in place. docs/development.md has the steps.

mod order;
mod streams;
mod wasm;

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use lzma_rust2::{LzmaOptions, LzmaWriter};

use wasm::{Reader, Section, push_bytes, push_number};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const UNPACKER: &str = include_str!("../src/shell/unpack.js");

fn main() -> Result<()> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [program, glue, other_scripts @ ..] = &paths[..] else {
        return Err("usage: packer PROGRAM.wasm GLUE.js [SCRIPT.js...]".into());
    };
    let mut sections = wasm::sections(&fs::read(program)?)?;
    let mut glue_text = fs::read_to_string(glue)?;
    let mut imported = 0;
    for section in &mut sections {
        if section.id == wasm::IMPORTS {
            imported = Reader(&section.body).number()?;
            section.body = number_imports(&section.body, &mut glue_text)?;
        } else if section.id == wasm::EXPORTS {
            section.body = number_exports(&section.body, &mut glue_text)?;
        }
    }
    order::gather_alike(&mut sections, imported)?;
    fs::write(program, pack(&sections)?)?;
    write_script(glue, &(glue_text + UNPACKER))?;
    other_scripts.iter().try_for_each(|path| write_script(path, &fs::read_to_string(path)?))
}

/// Renames wasm-bindgen's imports, here and in the glue: their names end in hashes, which do not compress.
fn number_imports(section: &[u8], glue: &mut String) -> Result<Vec<u8>> {
    let mut imports = Reader(section);
    let mut renamed = Vec::new();
    let count = imports.number()?;
    push_number(&mut renamed, count);
    for index in 0..count {
        push_bytes(&mut renamed, imports.bytes()?);
        let name = str::from_utf8(imports.bytes()?)?;
        let key = format!(" {name}: ");
        if name.starts_with("__wb") && glue.matches(&key).count() == 1 {
            *glue = glue.replace(&key, &format!(" {index}:"));
            push_bytes(&mut renamed, index.to_string().as_bytes());
        } else {
            push_bytes(&mut renamed, name.as_bytes());
        }
        let (description, kind) = imports.span(|it| Ok((it.number()?, it.number()?).0))?;
        if kind != wasm::FUNCTION {
            return Err(format!("the import {name} is not a function").into());
        }
        renamed.extend(description);
    }
    Ok(renamed)
}

/// The same for the exports that call closures, whose names spell out their types.
fn number_exports(section: &[u8], glue: &mut String) -> Result<Vec<u8>> {
    let mut exports = Reader(section);
    let mut renamed = Vec::new();
    let count = exports.number()?;
    push_number(&mut renamed, count);
    for index in 0..count {
        let mut name = str::from_utf8(exports.bytes()?)?.to_owned();
        if name.contains("__closures__") {
            let short = format!("closure{index}");
            // One name may begin with another.
            for after in ['(', ',', ')'] {
                *glue = glue.replace(&format!("{name}{after}"), &format!("{short}{after}"));
            }
            name = short;
        }
        push_bytes(&mut renamed, name.as_bytes());
        renamed.extend(exports.span(|it| it.skip_numbers(2))?.0);
    }
    Ok(renamed)
}

/// A valid module that holds nothing but the packed program, in a custom section.
fn pack(sections: &[Section]) -> Result<Vec<u8>> {
    let (length, streams) = streams::split(sections)?;
    let mut body = Vec::new();
    push_bytes(&mut body, b"packed");
    push_number(&mut body, length);
    for stream in streams {
        let tries = (0..=8).step_by(2).map(|context_bits| compress(&stream, context_bits));
        body.extend(tries.collect::<Result<Vec<_>>>()?.iter().min_by_key(|it| it.len()).unwrap());
    }
    let mut module = [wasm::PREAMBLE, &[wasm::CUSTOM]].concat();
    push_bytes(&mut module, &body);
    Ok(module)
}

/// Raw LZMA, after the two numbers that its reader needs.
fn compress(stream: &[u8], context_bits: u32) -> Result<Vec<u8>> {
    let mut options = LzmaOptions::with_preset(9);
    (options.lc, options.lp, options.pb) = (context_bits, 0, 0);
    (options.dict_size, options.nice_len) = (1 << 21, LzmaOptions::NICE_LEN_MAX);
    let mut packed = vec![context_bits as u8];
    push_number(&mut packed, stream.len());
    let mut writer = LzmaWriter::new_no_header(packed, &options, false)?;
    writer.write_all(stream)?;
    Ok(writer.finish()?)
}

/// Leaves out indentation and lines of comment. No script of the site has a string that spans lines.
fn write_script(path: &Path, script: &str) -> Result<()> {
    let is_comment =
        |line: &str| ["//", "* ", "*/"].iter().any(|start| line.starts_with(start)) || line == "*";
    let mut kept = String::new();
    for line in script.lines().map(str::trim) {
        let is_doc = line.starts_with("/**")
            && line.split_once("*/").is_none_or(|(_, rest)| rest.is_empty());
        if !(line.is_empty() || is_doc || is_comment(line)) {
            kept += line;
            kept.push('\n');
        }
    }
    Ok(fs::write(path, kept)?)
}
