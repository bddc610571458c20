//! Gathers each folder of `locales` into a catalogue. Each English message also becomes a struct, so that a wrong name
//! or a missing variable does not compile, and an unused message is a warning. A page's label becomes a method instead.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let (out, mut catalogues) = (PathBuf::from(env::var("OUT_DIR")?), String::new());
    let mut blame = String::new();
    for folder in entries(Path::new("locales"))?.iter().filter(|entry| entry.is_dir()) {
        let files = entries(folder)?.into_iter().filter(|file| file.extension().is_some_and(|ending| ending == "ftl"));
        let source = files.map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?.join("\n");
        let catalogue = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| {
            let near: String = source[errors[0].pos.start..].chars().take(60).collect();
            format!("{}: {} near {near:?}", folder.display(), errors[0])
        })?;
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        writeln!(catalogues, "({code:?}, {source:?}),")?;
        blame += &(fs::read_to_string(folder.join("blame.txt"))? + "\n");
        if code == "en" {
            let (phrases, labels) = code_for(&catalogue.body)?;
            fs::write(out.join("phrases.rs"), phrases)?;
            fs::write(out.join("labels.rs"), format!("impl Labels {{ {labels} }}"))?;
        }
    }
    fs::write(out.join("blame.txt"), blame)?;
    Ok(fs::write(out.join("catalogues.rs"), format!("&[{catalogues}]"))?)
}

fn entries(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

fn code_for(catalogue: &[Entry<&str>]) -> Result<(String, String), std::fmt::Error> {
    let (mut phrases, mut labels) = (String::new(), String::new());
    for entry in catalogue {
        let Entry::Message(message) = entry else { continue };
        let (key, mut variables) = (message.id.name, Vec::new());
        message.value.iter().for_each(|pattern| collect(pattern, &mut variables));
        if let Some(label) = key.strip_prefix("page_") {
            let parameters: String = variables.iter().map(|name| format!("{name}: impl Variable,")).collect();
            let pairs: String = variables.iter().map(|name| format!("({name:?}.into(), {name}.value().0),")).collect();
            writeln!(labels, "pub fn {label}(&self, {parameters}) -> String {{ self.word({key:?}, vec![{pairs}]) }}")?;
            continue;
        }
        variables.sort();
        let fields: String = variables.iter().map(|name| format!("pub {name}: Text,")).collect();
        let pairs: String = variables.iter().map(|name| format!("({name:?}.into(), self.{name}),")).collect();
        writeln!(phrases, "pub struct {key} {{ {fields} }}")?;
        writeln!(
            phrases,
            "impl {key} {{ pub fn text(self) -> Text {{ Text::Phrase({key:?}.into(), vec![{pairs}]) }} }}"
        )?;
    }
    Ok((phrases, labels))
}

/// In the order of their first use.
fn collect<'a>(pattern: &Pattern<&'a str>, variables: &mut Vec<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        let used = match inline {
            InlineExpression::FunctionReference { arguments, .. } => arguments.positional.first(),
            plain => Some(plain),
        };
        if let Some(InlineExpression::VariableReference { id }) = used
            && !variables.contains(&id.name)
        {
            variables.push(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| collect(&variant.value, variables));
        }
    }
}
