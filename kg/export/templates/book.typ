// The printed book. Its text arrives as JSON (see book.py) and is never evaluated, so markup stays text.
#let book = json(bytes(sys.inputs.book))
#let spelled = json(bytes(sys.inputs.spelled))
#let cover = book.cover

#let accent = rgb("#8a2f1b")
#let quiet = luma(85)
#let tint = luma(243)
#let hairline = 0.4pt + luma(170)
#let gutter = 22mm // The part of the left margin in which clause IDs hang.
#let wide(body) = pad(left: -gutter, body)
#let wide-margin = (x: 22mm, top: 25mm, bottom: 23mm)

#set document(title: cover.title, description: cover.wording, date: none)
#set text(font: "Libertinus Serif", size: 10.5pt, lang: "en", hyphenate: false)
#set par(justify: true, leading: 0.56em, spacing: 0.8em)
#set page(paper: book.paper, margin: (..wide-margin, left: 22mm + gutter, right: 26mm))
#show link: set text(fill: accent)
#show heading: it => it.body

// A character that no font has is printed as its name, in a frame.
#show: body => if spelled.len() == 0 { body } else {
  show regex("[" + spelled.keys().join() + "]"): char => box(
    stroke: 0.5pt, radius: 2pt, inset: (x: 2pt), outset: (top: 2pt, bottom: 1.5pt),
    text(size: 0.8em, spelled.at(char.text)),
  )
  body
}

// Text

#let tag(words) = if words != "" {
  highlight(fill: accent.lighten(90%), extent: 1.5pt, radius: 1.5pt, text(
    size: 8pt, weight: "regular", style: "normal", fill: accent, words,
  ))
}
#let tagged(words) = if words != "" { h(1.5pt) + tag(words) + h(0.45em) }
#let lead(words, fill: accent) = text(fill: fill, weight: "semibold", smallcaps(words)) + h(0.5em)

#let spans(parts) = for span in parts {
  if span.target == none { span.text } else { link(label(span.target), span.text) }
  if span.gloss != none { text(size: 0.88em, style: "italic", fill: quiet, " [" + span.gloss + "]") }
}
#let words(passage) = tagged(passage.modules) + spans(passage.cells.first())

#let items(passages, depth: 0) = {
  let starts = passages.enumerate().filter(((_, item)) => item.depth == depth).map(array.first)
  let ends = starts.slice(1) + (passages.len(),)
  list(
    marker: text(fill: accent, if depth == 0 [•] else [–]), indent: 0.3em, spacing: 0.62em,
    ..starts.zip(ends).map(((start, end)) => {
      words(passages.at(start))
      if end > start + 1 { items(passages.slice(start + 1, end), depth: depth + 1) }
    }),
  )
}

// Short enough to be kept on one page.
#let is-short(passages) = (
  passages.len() <= 12 and passages.map(row => row.cells).flatten().map(span => span.text.len()).sum(default: 0) < 900
)

#let rows(passages) = {
  let count = passages.first().cells.len()
  let cells(row) = (words(row), ..row.cells.slice(1).map(cell => [#spans(cell)]))
  set par(justify: false)
  set text(size: if count > 8 { 7pt } else if count > 4 { 8.5pt } else { 9.5pt }, hyphenate: true)
  block(above: 1em, below: 1.1em, stroke: (y: 0.7pt), breakable: not is-short(passages), table(
    columns: count, inset: (x: 4pt, y: 4pt), align: left,
    stroke: (_, y) => if y > 0 { (top: if y == 1 { 0.5pt } else { hairline }) },
    table.header(..cells(passages.first()).map(strong)),
    ..passages.slice(1).map(cells).flatten(),
  ))
}

#let body(groups) = for group in groups {
  if group.kind == "item" { items(group.passages) } else if group.kind == "row" { rows(group.passages) } else {
    for passage in group.passages {
      if group.kind == "heading" { block(sticky: true, above: 1.2em, strong(words(passage))) } else {
        par(words(passage))
      }
    }
  }
}

#let aside(it, follows-remark) = {
  let opening(..style) = par(lead(it.label, ..style) + tagged(it.modules) + spans(it.lead))
  set text(size: 9.5pt)
  if it.kind in ("remark", "footnote") {
    set text(size: 8.5pt, fill: quiet)
    set par(justify: false, leading: 0.5em, hanging-indent: 1em)
    block(above: if follows-remark { 0.55em } else { 1em }, opening(fill: quiet))
  } else if it.kind == "change" {
    block(width: 100%, stroke: 0.7pt + accent, inset: 7pt, radius: 2pt, breakable: not is-short(it.body.map(group => group.passages).flatten()), {
      block(sticky: it.body != (), opening())
      body(it.body)
    })
  } else if it.kind == "example" {
    block(width: 100%, fill: tint, inset: 7pt, radius: 2pt, breakable: not is-short(((cells: it.lead),)), opening())
  } else {
    block(width: 100%, stroke: (left: 1.5pt + luma(190)), inset: (left: 7pt, y: 2pt), opening())
  }
}

// Clauses

#let in-margin(id, size) = context {
  let number = text(size: size, weight: "bold", fill: accent, id)
  let room = gutter + 8mm
  let shrink = calc.min(1, room / measure(number).width)
  let fitted = text(size: size * shrink, weight: "bold", fill: accent, id)
  box(width: 0pt, move(dx: -room - 3mm, box(width: room + 0.1pt, align(right, fitted))))
}

#let clause(it) = {
  let mark = [#[#metadata(it.id)<clause>]#metadata(none)#label(it.anchor)]
  let name = (it.id + " " + it.title).trim()
  let groups = it.body
  if it.title != "" or it.depth == 0 {
    let size = (19pt, 12.5pt).at(it.depth, default: 10.5pt)
    let above = (34pt, 18pt).at(it.depth, default: 12pt)
    set par(justify: false)
    block(sticky: groups != () or it.depth < 2, breakable: false, width: 100%, above: above, below: 0.62 * size, {
      if it.depth == 0 { wide(line(length: 100%, stroke: 1pt + accent)) }
      place(mark)
      if it.depth == 0 { place[#metadata(name)<chapter>] }
      // The bookmark and the tag read "ID Title", while the page hangs the ID in the margin.
      show heading: _ => in-margin(it.id, size) + text(size: size, weight: "bold", it.title)
      heading(level: it.depth + 1, name)
      if it.modules != "" { h(0.7em) + tag(it.modules) }
    })
  } else {
    let opening = box(mark) + in-margin(it.id, 9.5pt) + tagged(it.modules)
    if groups != () and groups.first().kind == "paragraph" {
      let (first, ..rest) = groups.first().passages
      groups.first().passages = rest
      opening += words(first)
    }
    block(above: 0.95em, par(opening))
  }
  body(groups)
  for (note, before) in it.asides.zip((none, ..it.asides.map(note => note.kind))) {
    aside(note, before in ("remark", "footnote"))
  }
}

// Page furniture

#let on-this-page(kind) = {
  let later = query(selector(kind).after(here()))
  let end = later.position(mark => mark.location().page() != here().page())
  later.slice(0, end).map(mark => mark.value)
}
#let carried-over(kind) = query(selector(kind).before(here())).map(mark => mark.value).at(-1, default: none)

#let running(start, end) = {
  set text(size: 9pt, fill: quiet)
  set par(justify: false)
  grid(columns: (1fr, auto), column-gutter: 2em, start, end)
}
#let short(words) = if words.clusters().len() > 70 { words.clusters().slice(0, 68).join() + "…" } else { words }
#let foot = running(short(cover.title) + " · " + cover.wording, context text(fill: black, counter(page).display()))
#let clause-head = context {
  let ids = on-this-page(<clause>)
  let chapter = on-this-page(<chapter>).at(0, default: carried-over(<chapter>))
  let ends = if ids == () { (carried-over(<clause>),) } else { (ids.first(), ids.last()).dedup() }
  running(smallcaps(short("" + chapter)), text(size: 10.5pt, weight: "bold", fill: accent, ends.join(" – ")))
}

#let part(title, columns: 1, content) = {
  let head = context if on-this-page(<part>) == () { running(smallcaps(title), none) }
  set page(header: head, footer: foot, columns: columns, margin: wide-margin)
  set par(justify: columns == 1)
  place(top, float: true, scope: "parent", clearance: 14pt, block(width: 100%, {
    line(length: 100%, stroke: 1pt + accent)
    [#metadata(title)<part>#metadata(none)#label("_" + title)]
    show heading: set text(size: 19pt)
    heading(title)
  }))
  content
}

// The title page

#page(margin: (x: 32mm, top: 52mm, bottom: 28mm), {
  set par(justify: false)
  line(length: 100%, stroke: 2pt + accent)
  v(6mm)
  // A subtitle starts its own line.
  text(size: 30pt, weight: "bold", par(leading: 0.5em, cover.title.split(": ").join(":" + linebreak())))
  v(2mm)
  par(text(size: 15pt, fill: accent, smallcaps(cover.wording)))
  par(text(size: 12pt, style: "italic", cover.scope))
  v(14mm)
  grid(columns: (1fr, 1fr), gutter: 10mm, ..cover.modules.map(((title, names)) => {
    set text(size: 11.5pt)
    block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 5pt), lead(title))
    for name in names { par(hanging-indent: 1em, name) }
  }))
  v(1fr)
  if cover.credits != "" { par(cover.credits) + v(2mm) }
  set text(size: 9.5pt, fill: quiet)
  for notice in cover.notices { par(notice) }
  if spelled.len() > 0 { par[A character that the fonts lack is printed as its name or code, in a frame.] }
  par[Set by Tablejudge.]
})

// Contents

#let entry(id, title, anchor, chapter: true) = block(
  above: if chapter { 1.15em } else { 0.52em }, below: 0.52em, sticky: chapter and id != "", breakable: false,
  context link(label(anchor), {
    set text(size: if chapter { 10.5pt } else { 9.5pt }, weight: if chapter { "bold" } else { "regular" })
    let dots = box(width: 1fr, inset: (left: 3pt), if not chapter { text(fill: luma(150), repeat(gap: 2.5pt)[.]) })
    let number = str(locate(label(anchor)).page())
    grid(
      columns: (auto, 1fr, auto),
      box(width: calc.max(10mm, measure(id).width + 2mm), id),
      text(fill: black)[#title#dots],
      align(bottom, pad(left: 2mm, text(fill: black, number))),
    )
  }),
)
#let listed-part(title, content) = if content != () { entry("", title, "_" + title) }

#part("Contents", columns: 2, {
  let shown = book.contents.map(anchor => (anchor, true)).to-dict()
  listed-part("House rules", book.house_rules)
  listed-part("Front matter", book.front)
  for it in book.sections.filter(it => it.anchor in shown) {
    entry(it.id, it.title, it.anchor, chapter: it.depth == 0)
  }
  listed-part("Glossary", book.glossary)
  listed-part("Back matter", book.back)
  listed-part("Index", book.subjects)
})

// The book

#if book.house_rules != () { part("House rules", body(book.house_rules)) }
#if book.front != () { part("Front matter", body(book.front)) }

#if book.sections != () {
  set page(header: wide(clause-head), footer: wide(foot))
  for section in book.sections { clause(section) }
}

#if book.glossary != () {
  part("Glossary", columns: 2, {
    set text(size: 9.5pt)
    set par(spacing: 0.62em)
    for term in book.glossary {
      block(sticky: true, above: 1.15em, below: 0.56em, {
        strong(term.name)
        if term.aliases != () { text(fill: quiet, style: "italic", " (" + term.aliases.join(", ") + ")") }
        if term.modules != "" { h(0.6em) + tag(term.modules) }
        if term.see != () { h(0.6em) + spans(term.see) }
      })
      body(term.body)
    }
  })
}

#if book.back != () { part("Back matter", columns: 2, text(size: 9.5pt, body(book.back))) }

#if book.subjects != () {
  part("Index", columns: 3, {
    set text(size: 8.5pt)
    set par(hanging-indent: 1em, leading: 0.45em, spacing: 0.5em)
    par(hanging-indent: 0pt, emph[Numbers are clauses. One in bold defines the subject or has it as its title.])
    let initial = none
    for subject in book.subjects {
      let letter = upper(subject.name.find(regex("[\p{L}\p{N}]")))
      if letter != initial and letter != none and letter.contains(regex("\p{L}")) {
        block(sticky: true, above: 1.3em, below: 0.6em, text(size: 11pt, weight: "bold", letter))
      }
      initial = letter
      let locators = subject.locators.map(at => link(label(at.anchor), if at.main { strong(at.id) } else { at.id }))
      par(subject.name + h(0.3em) + " " + locators.join(", "))
    }
  })
}
