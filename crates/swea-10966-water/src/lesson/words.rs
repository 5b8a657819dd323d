//! The comments of the Python and Rust starters, with their Korean.

use shared::kit::text::Text;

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
