//! The typefaces: PT Sans for text and PT Serif for titles. DejaVu has the signs and the letters that they lack, so no
//! system font is needed.

use egui::{Context, FontData, FontDefinitions, FontFamily, RichText};

pub struct Fonts {
    pub text: FontData,
    pub signs: FontData,
    /// Until they are given, the text's face stands in.
    pub title_and_mono: Option<[FontData; 2]>,
}

pub(crate) fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub(crate) fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).family(bold_family())
}

impl Fonts {
    pub(crate) fn built_in() -> Fonts {
        let title = include_bytes!("../assets/pt-serif-bold.ttf");
        Fonts {
            text: FontData::from_static(include_bytes!("../assets/pt-sans-caption.ttf")),
            signs: FontData::from_static(dejavu::sans::regular()),
            title_and_mono: Some([title, dejavu::sans_mono::regular()].map(FontData::from_static)),
        }
    }

    pub fn install(self, context: &Context) {
        let mut fonts = FontDefinitions::empty();
        let usual = vec!["text".to_owned(), "signs".to_owned()];
        fonts.font_data.extend(
            usual
                .iter()
                .cloned()
                .zip([self.text.into(), self.signs.into()]),
        );
        for family in [
            FontFamily::Proportional,
            bold_family(),
            FontFamily::Monospace,
        ] {
            fonts.families.insert(family, usual.clone());
        }
        for (family, face) in [bold_family(), FontFamily::Monospace]
            .into_iter()
            .zip(self.title_and_mono.into_iter().flatten())
        {
            fonts.font_data.insert(family.to_string(), face.into());
            fonts
                .families
                .insert(family.clone(), [&[family.to_string()], &usual[..]].concat());
        }
        context.set_fonts(fonts);
    }
}
