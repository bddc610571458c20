//! `care`'s catalogue in MCP's types, built once for each standing.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use care::Standing;
use rmcp::model::{Prompt, Resource, ResourceTemplate, Tool, ToolAnnotations};
use rmcp::transport::common::http_header::JSON_MIME_TYPE;

pub struct Catalogue {
    pub tools: Vec<Tool>,
    pub resources: Vec<Resource>,
    pub templates: Vec<ResourceTemplate>,
    pub prompts: Vec<Prompt>,
}

impl Catalogue {
    pub fn of(standing: Standing) -> &'static Self {
        static ALL: LazyLock<HashMap<Standing, Catalogue>> = LazyLock::new(|| {
            Standing::ALL.into_iter().map(|standing| (standing, Catalogue::new(&[standing]))).collect()
        });
        &ALL[&standing]
    }

    /// All that some member or shared device may use.
    pub fn whole() -> &'static Self {
        use Standing::*;
        static WHOLE: LazyLock<Catalogue> =
            LazyLock::new(|| Catalogue::new(&[CaredFor, Primary, Caregiver, Carer, Helper, Guest, Shared]));
        &WHOLE
    }

    fn new(standings: &[Standing]) -> Self {
        let any = |allows: &dyn Fn(Standing) -> bool| standings.iter().copied().any(allows);
        let (templates, resources): (Vec<_>, Vec<_>) = care::resources()
            .iter()
            .filter(|it| any(&|standing| it.allows(standing)))
            .partition(|it| it.uri.contains('{'));
        Self {
            tools: care::tools().iter().filter(|it| any(&|standing| it.allows(standing))).map(tool).collect(),
            resources: resources.into_iter().map(resource).collect(),
            templates: templates.into_iter().map(template).collect(),
            prompts: care::prompts().iter().filter(|it| any(&|standing| it.allows(standing))).map(prompt).collect(),
        }
    }
}

fn tool(tool: &'static care::Tool) -> Tool {
    let annotations = ToolAnnotations::with_title(tool.title)
        .read_only(tool.read_only)
        .destructive(tool.destructive)
        .idempotent(tool.idempotent)
        .open_world(tool.open_world);
    Tool::new(tool.name, tool.description.as_str(), tool.input_schema.clone())
        .with_title(tool.title)
        .with_raw_output_schema(Arc::new(tool.output_schema.clone()))
        .with_annotations(annotations)
}

fn resource(resource: &care::Resource) -> Resource {
    Resource::new(resource.uri, resource.name).with_description(resource.description).with_mime_type(JSON_MIME_TYPE)
}

fn template(resource: &care::Resource) -> ResourceTemplate {
    ResourceTemplate::new(resource.uri, resource.name)
        .with_description(resource.description)
        .with_mime_type(JSON_MIME_TYPE)
}

fn prompt(prompt: &care::Prompt) -> Prompt {
    Prompt::new(prompt.name, Some(prompt.description), None).with_title(prompt.title)
}
