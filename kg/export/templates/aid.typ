// The player aid. Its text arrives as JSON (see aid/sheet.py) and is never evaluated, so markup stays text.
#let aid = json(bytes(sys.inputs.book))
#let spelled = json(bytes(sys.inputs.spelled))

#let accent = rgb("#8a2f1b")
#let quiet = luma(85)
#let hairline = 0.4pt + luma(195)
#let margin = (x: 13mm, top: 13mm, bottom: 17mm)
#let gutter = 7mm
#let sizes = (12pt, 11.5pt, 11pt, 10.5pt, 10pt, 9.5pt, 9pt)

#set document(title: aid.title + ": player aid", description: aid.notice, date: none)
#set text(font: "Libertinus Serif", lang: "en", hyphenate: false)
#set par(leading: 0.42em, spacing: 0.6em)
#set columns(gutter: gutter)
#set page(paper: aid.paper, margin: margin, columns: 2, footer: context text(size: 8pt, fill: quiet)[
  #aid.notice #h(1fr) #counter(page).display("1 / 1", both: true)
])
#show heading: it => it.body

// A character that no font has is printed as its name.
#show: body => if spelled.len() == 0 { body } else {
  show regex("[" + spelled.keys().join() + "]"): char => "[" + spelled.at(char.text) + "]"
  body
}

#let clause(id) = text(size: 0.85em, fill: accent, id)
#let band(title, id: none) = block(
  width: 100%, fill: accent, inset: (x: 0.45em, y: 0.4em), above: 1em, below: 0pt, sticky: true,
  text(fill: white, weight: "bold", size: 1.08em, heading(title) + h(1fr) + text(size: 0.8em, id)),
)
#let marked(body) = highlight(fill: accent.lighten(85%), extent: 1pt, body)
#let words(entry) = for part in entry.words {
  if part.book_value == "" { part.text } else {
    marked(strong(part.text)) + text(size: 0.85em, " (book:\u{a0}" + part.book_value + ")")
  }
}
#let house-rules(entry) = if entry.house_rules != "" {
  " " + marked(text(size: 0.85em, style: "italic", entry.house_rules))
}

#let row(entry, kind) = block(
  width: 100%, breakable: kind == none, spacing: 0pt, inset: (x: 0.2em, y: 0.36em), stroke: (bottom: hairline),
  if kind == "prices" {
    grid(
      columns: (1fr, auto, 2.9em), column-gutter: 0.4em, align: (left, right, right),
      entry.name + house-rules(entry), strong(words(entry)), clause(entry.clause),
    )
  } else {
    grid(
      columns: (1fr, 2.9em), column-gutter: 0.3em, align: (left, right),
      strong(entry.name) + h(0.55em) + words(entry) + house-rules(entry), clause(entry.clause),
    )
  },
)

// A short part stays in one column.
#let part(it) = block(breakable: it.entries.len() > 4 or it.kind == none, above: 1em, below: 0pt, {
  band(it.title)
  for entry in it.entries { row(entry, it.kind) }
})

#let chart(it) = block(breakable: false, above: 1em, below: 0pt, {
  band(it.title, id: it.clause)
  set text(size: 0.9em)
  block(spacing: 0pt, table(
    columns: (1fr,) + (auto,) * (it.rows.first().len() - 1), inset: (x: 0.3em, y: 0.33em),
    stroke: (_, _) => (bottom: hairline),
    ..it.rows.first().map(strong), ..it.rows.slice(1).flatten(),
  ))
  block(above: 0.5em, text(size: 0.9em, fill: quiet, style: "italic", it.caveat))
})

#let masthead = {
  text(size: 21pt, weight: "bold", aid.title)
  h(1fr)
  text(size: 14pt, fill: accent, smallcaps[Player aid])
  block(above: 8pt, text(size: 9pt, fill: quiet, aid.setup.join(" ")))
}
#let sheet = {
  aid.parts.filter(it => it.kind != none).map(part).join()
  aid.charts.map(chart).join()
  aid.parts.filter(it => it.kind == none).map(part).join()
  block(above: 1.2em, text(size: 7.5pt, fill: quiet, aid.credits))
}

#place(top, scope: "parent", float: true, clearance: 10pt, masthead)

// The fewest pages that hold it, in the largest type that fits them. Column ends waste some room.
#context {
  let width = (page.width - 2 * margin.x - gutter) / 2
  let room(pages) = 2 * (pages * (page.height - margin.top - margin.bottom) - 22mm) * 0.94
  let heights = sizes.map(size => measure(block(width: width, text(size: size, sheet))).height)
  let pages = (2, 3).find(pages => heights.at(-2) <= room(pages))
  let fitting = heights.position(height => height <= room(if pages == none { 4 } else { pages }))
  set text(size: if fitting == none { sizes.last() } else { sizes.at(fitting) })
  sheet
}
