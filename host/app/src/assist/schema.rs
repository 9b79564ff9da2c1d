//! What the manifest's JSON Schema says of a key.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;

static SCHEMA: LazyLock<Value> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../sdk/editor/game.schema.json"))
        .expect("the engine wrote it")
});

/// What a name may stand for. The schema's `x-names` says it of a key's value, and `x-keys` of a table's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Named {
    Group,
    Pile,
    Counter,
    Option,
    Message,
    /// A hook or any other, or a constant.
    Function,
    Game,
    /// A dotted path in the manifest.
    Key,
}

/// All the forms that the value at some path may take, those of a list's items among them.
pub(super) struct Forms(Vec<&'static Value>);

impl Forms {
    pub fn at(path: &[&str]) -> Forms {
        let within = |forms: Forms, key: &&str| {
            Forms::of(forms.0.iter().filter_map(|form| {
                form["properties"]
                    .get(key)
                    .or(form.get("additionalProperties"))
            }))
        };
        path.iter().fold(Forms::of([&*SCHEMA]), within)
    }

    fn of(schemas: impl IntoIterator<Item = &'static Value>) -> Forms {
        let (mut forms, mut next) = (Vec::from_iter(schemas), 0);
        while let Some(&form) = forms.get(next) {
            forms.extend(
                ["anyOf", "oneOf", "allOf"]
                    .iter()
                    .filter_map(|key| form[key].as_array())
                    .flatten(),
            );
            forms.extend(form.get("items"));
            forms.extend(
                form["$ref"]
                    .as_str()
                    .and_then(|link| SCHEMA.pointer(link.strip_prefix('#')?)),
            );
            next += 1;
        }
        Forms(forms)
    }

    pub fn keys(&self) -> impl Iterator<Item = &'static str> {
        self.0
            .iter()
            .filter_map(|form| form["properties"].as_object())
            .flat_map(|keys| keys.keys().map(String::as_str))
    }

    /// The fixed words, each with what it means, if that is said.
    pub fn words(&self) -> impl Iterator<Item = (&'static str, Option<&'static str>)> {
        self.0.iter().flat_map(|&form| {
            let listed = form["enum"]
                .as_array()
                .into_iter()
                .flatten()
                .map(|word| (word, None));
            let words = listed.chain([(&form["const"], form["description"].as_str())]);
            words.filter_map(|(word, meaning)| Some((word.as_str()?, meaning)))
        })
    }

    pub fn is_flag(&self) -> bool {
        let is_boolean = |kind: &Value| kind == "boolean";
        self.0.iter().any(|form| {
            is_boolean(&form["type"])
                || form["type"]
                    .as_array()
                    .is_some_and(|kinds| kinds.iter().any(is_boolean))
        })
    }

    pub fn meaning(&self) -> Option<&'static str> {
        self.0.iter().find_map(|form| form["description"].as_str())
    }

    pub fn values_name(&self) -> Option<Named> {
        self.named("x-names")
    }

    pub fn keys_name(&self) -> Option<Named> {
        self.named("x-keys")
    }

    fn named(&self, mark: &str) -> Option<Named> {
        self.0
            .iter()
            .find_map(|form| Named::deserialize(&form[mark]).ok())
    }
}
