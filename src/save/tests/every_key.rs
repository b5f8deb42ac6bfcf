//! A second sample of each version has every key of its format. Where a key holds one value out of
//! several, the others are tried in its place.

use serde_json::{Value, json};

use super::*;

const SAMPLES: [&str; 6] = [
    include_str!("../../../tests/saves/version-1-every-key.json"),
    include_str!("../../../tests/saves/version-2-every-key.json"),
    include_str!("../../../tests/saves/version-3-every-key.json"),
    include_str!("../../../tests/saves/version-4-every-key.json"),
    include_str!("../../../tests/saves/version-5-every-key.json"),
    include_str!("../../../tests/saves/version-6-every-key.json"),
];

/// Checks that every value of `old` stands in the same place in `new`.
pub fn assert_is_kept(old: &Value, new: &Value, path: &str) {
    match old {
        Value::Object(keys) => {
            // Version 5 needed `earned_since` only for a question that is no longer asked.
            for (key, value) in keys.iter().filter(|(key, _)| *key != "earned_since") {
                assert_is_kept(value, &new[key], &format!("{path}/{key}"));
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                assert_is_kept(item, &new[index], &format!("{path}/{index}"));
            }
        }
        _ => assert_eq!(old, new, "{path}"),
    }
}

fn assert_opens_whole(mut file: Value) {
    let saved = decode(file.to_string().as_bytes()).unwrap();
    let keys = file.as_object_mut().unwrap();
    if keys.remove("version").unwrap() == 4 {
        // It becomes rounds of matches, which the tests in `tournament` check.
        keys.remove("tournament");
    }
    assert_is_kept(
        &file,
        &serde_json::from_slice(&written(&saved)).unwrap(),
        "",
    );
}

#[test]
fn every_key_and_value_of_every_version_opens_and_is_written_back() {
    let rules = json!(["classic", "misere", "vanishing"]);
    let opponents = json!(["friend", "easy", "medium", "hard", "perfect"]);
    let (firsts, marks) = (json!(["x", "o", "alternate"]), json!(["x", "o"]));
    let languages = json!([null, "en", "de", "es", "fr", "pt-BR", "ru", "zh-CN"]);
    let values = [
        ("/choices/rules", &rules),
        ("/choices/opponent", &opponents),
        ("/choices/first", &firsts),
        ("/choices/side", &marks),
        ("/settings/theme", &json!(["system", "light", "dark"])),
        ("/settings/animations", &json!([null, true, false])),
        ("/settings/numbering", &json!(["top", "bottom"])),
        ("/settings/language", &languages),
        ("/game/rules", &rules),
        ("/game/opponent", &opponents),
        ("/game/first", &firsts),
        ("/game/side", &marks),
        ("/game/starter", &marks),
        ("/tournament/rules", &rules),
    ];
    for sample in SAMPLES {
        let sample: Value = serde_json::from_str(sample).unwrap();
        assert_opens_whole(sample.clone());
        for (key, all) in values
            .iter()
            .filter(|(key, _)| sample.pointer(key).is_some())
        {
            for value in all.as_array().unwrap() {
                let mut file = sample.clone();
                *file.pointer_mut(key).unwrap() = value.clone();
                assert_opens_whole(file);
            }
        }
    }
}
