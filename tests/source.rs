//! What the compiler cannot check in the source: the ids of messages, and that no modules form a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;
use walkdir::WalkDir;

/// The path below `folder` and the text of each file there.
fn files(folder: &str) -> Vec<(PathBuf, String)> {
    let paths = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    paths
        .filter(|path| path.is_file())
        .map(|path| (path.strip_prefix(folder).unwrap().into(), fs::read_to_string(&path).unwrap()))
        .collect()
}

fn joined(folder: &str) -> String {
    files(folder).into_iter().map(|(_, text)| text).collect()
}

fn matches<'a>(pattern: &str, text: &'a str) -> BTreeSet<&'a str> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|it| it.get(1).unwrap().as_str()).collect()
}

#[test]
fn every_message_that_is_asked_for_exists_and_none_is_left_unused() {
    let (english, source) = (joined("locales/en"), joined("src") + include_str!("../index.html"));
    let defined = matches(r"(?m)^([a-z][\w-]*) =", &english);
    let asked = matches(r#"\b(?:t|phrase)!\(\s*"([^"]+)""#, &source);
    assert!(asked.len() > 500);
    assert_eq!(&asked - &defined, BTreeSet::new());

    let named = &matches(r#""([a-z][\w-]*)""#, &source) | &matches(r"\{ ([\w-]+) \}", &english);
    // Such as `format!("option-{key}")`.
    let prefixes = matches(r#""([a-z][\w-]*-)\{"#, &source);
    let mut unused = &defined - &named;
    unused.retain(|id| !prefixes.iter().any(|prefix| id.starts_with(prefix)));
    // A lesson names only the start of its ids.
    let lessons = matches(r#""(lesson-[\w-]+)""#, &source);
    unused.retain(|id| !lessons.iter().any(|lesson| id.starts_with(lesson)));
    assert_eq!(unused, BTreeSet::new());
}

/// Files that only tests compile, which may use any module.
fn is_for_tests(path: &Path) -> bool {
    let names = ["tests", "playout", "set_up"];
    path.with_extension("").iter().any(|part| names.iter().any(|name| part == *name))
}

/// For each module directly in `folder`, the others there that it names. `root` is the folder's path in Rust.
fn imports(folder: &str, root: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for (path, text) in files(folder).into_iter().filter(|(path, _)| !is_for_tests(path)) {
        let module = path.with_extension("").iter().next().unwrap().to_string_lossy().into_owned();
        let is_child = path.iter().count() == 1 || path.iter().nth(1) == Some("mod.rs".as_ref());
        let parent = if is_child { format!("(?:{root}|super)") } else { root.to_owned() };
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let paths = matches(&format!(r"\b{parent}::(\w+|\{{[^;]*)"), code);
        let names = paths.iter().flat_map(|path| matches(r"(\w+)", path));
        let others: Vec<_> = names.filter(|name| *name != module).map(str::to_owned).collect();
        imports.entry(module).or_default().extend(others);
    }
    imports
}

#[test]
fn no_modules_form_a_circle() {
    assert!(imports("src", "crate")["session"].contains("rules"));
    let folders = WalkDir::new("src").into_iter().map(|entry| entry.unwrap().into_path());
    let is_checked = |path: &PathBuf| path.is_dir() && !is_for_tests(path);
    for folder in folders.filter(is_checked) {
        let folder = folder.to_str().unwrap().replace('\\', "/");
        let mut left = imports(&folder, &folder.replacen("src", "crate", 1).replace('/', "::"));
        // Takes away modules that import none of the rest, for as long as there are any.
        while let Some((leaf, _)) =
            left.iter().find(|(_, names)| !names.iter().any(|name| left.contains_key(name)))
        {
            left.remove(&leaf.clone());
        }
        assert!(left.is_empty(), "a circle in {folder}, among {left:#?}");
    }
}
