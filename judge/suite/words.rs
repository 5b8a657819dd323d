//! What a problem says of itself, in the language that was chosen.

use crate::problems::Exercise;
use shared::kit::lesson::Korean;
use shared::kit::text::is_korean;

impl Exercise {
    pub fn legend(&self) -> &'static str {
        self.korean().map_or(self.legend, |korean| korean.legend)
    }

    pub fn guide(&self) -> &'static str {
        let english = self.lesson.texts.map_or("", |texts| texts.guide);
        self.korean().map_or(english, |korean| korean.guide)
    }

    fn korean(&self) -> Option<Korean> {
        self.lesson.korean.filter(|_| is_korean())
    }
}
