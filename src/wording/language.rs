//! The languages. Each is a Fluent file in `assets/locales`, built into the program.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

type Bundle = FluentBundle<FluentResource>;

struct Entry {
    tag: &'static str,
    name: &'static str,
    source: &'static str,
}

macro_rules! entry {
    ($tag:literal, $name:literal) => {
        Entry {
            tag: $tag,
            name: $name,
            source: include_str!(concat!("../../assets/locales/", $tag, ".ftl")),
        }
    };
}

/// `docs/translating.md` says how to add one.
static LANGUAGES: &[Entry] = &[
    entry!("en", "English"),
    entry!("de", "Deutsch"),
    entry!("es", "Español"),
    entry!("fr", "Français"),
    entry!("pt-BR", "Português (Brasil)"),
    entry!("ru", "Русский"),
    entry!("zh-CN", "简体中文"),
];

/// The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// The language of a locale such as `de-AT` or `pt_PT`. One of the same region comes first.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let base = |tag: &str| tag.split(['-', '_']).next().map(str::to_ascii_lowercase);
        let exact = Self::all().find(|it| it.tag().eq_ignore_ascii_case(locale));
        exact.or_else(|| Self::all().find(|it| base(it.tag()) == base(locale)))
    }

    /// The first language that the game has, of those that a desktop lists.
    pub fn first_of(locales: impl Iterator<Item = String>) -> Self {
        // `C` and `POSIX` ask for no translation at all, so the languages after them don't count.
        let mut wanted = locales.take_while(|locale| locale != "C" && locale != "POSIX");
        wanted
            .find_map(|it| Self::of_locale(&it))
            .unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        LANGUAGES[self.0].tag
    }

    /// What the language calls itself.
    pub fn name(self) -> &'static str {
        LANGUAGES[self.0].name
    }

    pub(super) fn source(self) -> &'static str {
        LANGUAGES[self.0].source
    }

    /// A message, unless the language lacks it or needs an argument that it isn't given.
    pub(super) fn format(self, id: &str, arguments: &FluentArgs<'_>) -> Option<String> {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into())
    }

    /// The messages, parsed on first use. The tests see to it that every file is sound.
    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        BUNDLES[self.0].get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(self.tag().parse().into_iter().collect());
            // Fluent's invisible marks around arguments would reach scripts and screen readers.
            bundle.set_use_isolating(false);
            let parsed = FluentResource::try_new(self.source().into());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(partly, _)| partly));
            bundle
        })
    }
}
