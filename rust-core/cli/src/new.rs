//! `quarry new`.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use quarry_content::{
    Caveat, CreateError, Diagnostic, IdFault, NewTemplate, Source, TemplateId, bundled,
};

use crate::output::{counted, say};
use crate::{Exit, file, reported};

#[derive(clap::Args)]
pub struct Args {
    /// The template's id, and the name of its folder in templates/.
    id: String,
    /// A vanilla, Sponge, Litematica or MCEdit file [default: a small yard].
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The placement profile that it grows by, such as surface_overworld [default: it does not grow].
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    /// The plugin folder to write in. It is made if need be.
    #[arg(long, visible_alias = "dir", value_name = "DIR", default_value = ".")]
    content: PathBuf,
}

pub fn run(args: &Args) -> Exit {
    reported(create(args))
}

fn create(args: &Args) -> Result<()> {
    let id = TemplateId::new(&args.id).map_err(|fault| bad_id(&args.id, fault))?;
    let source = match &args.from {
        Some(path) => Source::Imported(file::read_bytes(path)?),
        None => Source::Starter,
    };
    let new = NewTemplate { id: id.clone(), profile: args.profile.clone(), source };
    let created = new.create(&args.content, &bundled::catalog()).map_err(|it| refusal(args, it))?;
    let folder = args.content.strip_prefix(".").unwrap_or(&args.content);
    for file in &created.files {
        say(format!("Wrote {}", folder.join(file).display()));
    }
    let (size, signs) = (created.size, counted(created.markers, "marker sign"));
    say(format!("It measures {} x {} x {}, and has {signs}.", size.x, size.y, size.z));
    created.diagnostics.iter().for_each(|it| say(format!("\n{}", it.render())));
    created.caveats.iter().for_each(|it| say(format!("\nnote: {}", in_words(it))));
    let content = args.content.display();
    say(format!("\nTo see it: quarry render {id} --content {content} -o {id}.png"));
    say(format!("After a change: quarry check {content}"));
    Ok(())
}

fn bad_id(typed: &str, fault: IdFault) -> anyhow::Error {
    let help = match fault {
        IdFault::Signs | IdFault::TooLong => format!(
            "Use up to {} letters, digits, `_` and `-`, and start with a letter or digit",
            TemplateId::MOST_CHARS
        ),
        IdFault::Reserved => "Windows keeps that name for a device. Choose another".to_owned(),
    };
    anyhow!("`{}` cannot be an id\nhelp: {help}", typed.escape_debug())
}

fn refusal(args: &Args, error: CreateError) -> anyhow::Error {
    match error {
        CreateError::Taken(owner) => anyhow!(
            "the id `{}` is taken: {owner} already exists, and stays as it is\n\
             help: Choose another id, or move that template's folder away",
            args.id
        ),
        CreateError::Structure(error) => {
            file::refusal(args.from.as_ref().unwrap_or(&args.content), &error)
        }
        CreateError::Invalid(errors) => {
            anyhow!("nothing was written, since the template would not load{}", rendered(&errors))
        }
        CreateError::Io(error) => anyhow!("cannot write in {}: {error}", args.content.display()),
    }
}

fn in_words(caveat: &Caveat) -> String {
    match caveat {
        Caveat::MarkerBlocks(count) => format!(
            "its barriers place air and its bedrock keeps the land ({}). See `marker-blocks` in template.yml",
            counted(*count, "block")
        ),
        Caveat::UnknownBlocks(names) => format!(
            "the game has no {}, so they are air. See `replace-blocks` in template.yml",
            names.join(", ")
        ),
        Caveat::SignsAreText(errors) => format!(
            "its marker signs stay ordinary signs, for these errors. See `marker-signs` in template.yml{}",
            errors.iter().map(|it| format!("\n  {}", it.message)).collect::<String>()
        ),
        Caveat::NotWeighted => {
            "it does not grow until it is in `generation.director.weights` of config.yml".to_owned()
        }
    }
}

fn rendered(errors: &[Diagnostic]) -> String {
    errors.iter().map(|error| format!("\n\n{}", error.render())).collect()
}
