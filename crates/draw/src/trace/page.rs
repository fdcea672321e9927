//! A trace as one self-contained page. `page/data.js` describes what the script is given.

use kata_report::Verdict;
use kata_report::words::inert;
use serde_json::json;

use super::story::Story;

const SCRIPTS: [&str; 9] = [
    include_str!("../../page/data.js"),
    include_str!("../../page/elements.js"),
    include_str!("../../page/layout.js"),
    include_str!("../../page/diagram.js"),
    include_str!("../../page/raster.js"),
    include_str!("../../page/playhead.js"),
    include_str!("../../page/panel.js"),
    include_str!("../../page/code.js"),
    include_str!("../../page/player.js"),
];

/// The first story is the one that the page opens with. All are of one input.
pub fn page(stories: &[Story]) -> String {
    let Story { exercise, trace, run, .. } = stories[0];
    let side = |story: &Story| {
        json!({
            "title": story.title(),
            "explanation": story.explanation(),
            "marks": story.answer().map(|answer| answer.marks.clone()).unwrap_or_default(),
            "showsFlood": !story.flood().is_empty(),
        })
    };
    let trial = trace.report.trial.iter().filter(|_| run.report.verdict != Verdict::Slow);
    let details =
        trial.flat_map(|trial| [("Printed", &trial.printed), ("Input", &trial.input.text)]);
    let details = details.filter(|row| !row.1.is_empty()).map(|(label, text)| (label, inert(text)));
    let data = json!({
        "exercise": exercise,
        "input": stories[0].input(),
        "verdict": run.report.verdict,
        "details": Vec::from_iter(details),
        "scene": trace.scene,
        "omitsEdges": trace.omits_edges,
        "flood": trace.flood,
        "sides": Vec::from_iter(stories.iter().map(side)),
    });
    let mut page = String::from(include_str!("../../page/page.html"));
    page.extend(["<style>\n", include_str!("../../page/page.css"), "</style>\n"]);
    let replays = stories.iter().map(|story| serde_json::to_string(&story.run.replay));
    for json in [data.to_string()].into_iter().chain(replays.flatten()) {
        // Without `<`, no text in the data can end its element or open a comment.
        let json = json.replace('<', "\\u003c");
        page.extend(["<script type=\"application/json\">", &json, "</script>\n"]);
    }
    page.push_str("<script type=\"module\">\n");
    page.extend(SCRIPTS);
    page + "</script>\n"
}
