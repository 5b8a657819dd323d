//! The Korean of what is pasted in English: the comments of the starters, and why an input is refused.

use kit::text::Text;

const TITLE: &str = "SWEA 10966: 땅인 칸마다 가장 가까운 물까지의 거리를 구해서 모두 더한 값";
pub const SOLVER: &str =
    "물까지의 거리의 합을 반환하세요. 지도의 각 행은 W(물)와 L(땅)로 된 문자열입니다.";

pub const COMMENTS: &[Text] = &[
    Text::new(
        "SWEA 10966: the sum, over all land cells, of the distance to the nearest water.",
        TITLE,
    ),
    Text::new(
        "SWEA 10966: over all land cells, the sum of the distances to the nearest water.",
        TITLE,
    ),
    Text::new(
        "The sum of the distances to water. Each row of the grid is a word of W (water) and L (land).",
        SOLVER,
    ),
    Text::new("The statement sets no bound.", "문제에는 테스트 케이스 수의 제한이 없습니다."),
    Text::new(
        "Setting this bit turns a capital into a small letter.",
        "이 비트를 켜면 대문자가 소문자가 됩니다.",
    ),
    Text::new(
        "`fold`, since the early exit of `all` would keep the loop from being vectorised.",
        "`all`은 도중에 멈출 수 있어서 벡터화되지 않으므로 `fold`를 씁니다.",
    ),
    Text::new(
        "The sum, over all land cells, of the distance to the nearest water.",
        "땅인 칸마다 가장 가까운 물까지의 거리를 구해서, 그 합을 반환하세요.",
    ),
];

pub const REASONS: &[Text] = &[
    Text::new("the number of cases T", "테스트 케이스의 수 T"),
    Text::new("the number of rows N", "행의 수 N"),
    Text::new("the number of columns M", "열의 수 M"),
    Text::new("at least one W in the map", "지도에 W가 하나 이상 있어야 합니다."),
    Text::new("only land", "그런데 땅만 있습니다."),
    Text::new("a word of length {} made of W and L", "W와 L로 된 {}글자 문자열이 와야 합니다."),
    Text::new("\"{} at letter {}", "읽은 값: \"{} ({}번째 글자부터)"),
    Text::new("\"{}, of length {}", "읽은 값: \"{} ({}글자)"),
];
