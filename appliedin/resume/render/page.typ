// Sets a layout (layout.py) as pages. Its text arrives as JSON strings, so none of it is ever markup.
#let doc = json(bytes(sys.inputs.layout))
#let style = json(bytes(sys.inputs.style))

#let accent = rgb(style.accent)
#let quiet = rgb(style.quiet)
#let leading = 0.54em * style.spacing
#let line-gap = leading + 0.2em * style.spacing
#let item-gap = leading + 0.75em * style.spacing

#set document(title: doc.title, author: doc.name, date: none)
#set page(paper: style.paper, margin: (x: style.margin * 1mm, y: (style.margin - 2) * 1mm))
// Ligatures and added hyphens break words for the parsers that hiring systems use.
#set text(font: style.fonts, fallback: style.fallback, size: style.size * 1pt, ligatures: false, hyphenate: false)
#set text(top-edge: 0.68em, overhang: false)
#set par(leading: leading, spacing: line-gap)
#set block(spacing: line-gap)
#set list(marker: text(fill: accent, "•"), indent: 0.3em, body-indent: 0.55em, spacing: line-gap)

#show heading.where(level: 1): it => block(
  below: item-gap - 0.1em,
  text(size: style.size * 2.25pt, weight: "bold", fill: accent, it.body),
)
#show heading.where(level: 2): it => block(
  sticky: true,
  width: 100%,
  above: 1.45em * style.spacing,
  below: 0.7em * style.spacing,
  inset: (bottom: 0.36em),
  stroke: (bottom: 0.5pt + rgb(style.rule)),
  text(size: style.size * 1.16pt, weight: "bold", fill: accent, it.body),
)
#show heading: set text(size: style.size * 1pt)

// An empty box is a place to break that adds no character, so a very long word stays inside the margins.
#show regex("[!-~\p{Latin}\p{Cyrillic}\p{Greek}]{64,}"): it => {
  it.text.clusters().chunks(12).map(chunk => chunk.join()).join(box())
}

#let separator = text(fill: luma(130), "  |  ")
#let span(it) = if it.url == "" { it.text } else { link(it.url, it.text) }

#let right-to-left-start = regex("^\P{L}*[\p{Arabic}\p{Hebrew}\p{Syriac}\p{Thaana}]")
#let right-to-left(words) = words.contains(right-to-left-start)

#let web-address = regex(sys.inputs.link)
#let prose(words) = {
  set text(dir: if right-to-left(words) { rtl } else { ltr })
  let from = 0
  for found in words.matches(web-address) {
    words.slice(from, found.start)
    span((text: found.text, url: if found.text.len() > 2000 { "" } else { found.text }))
    from = found.end
  }
  words.slice(from)
}

#let directed(words, body) = {
  set text(dir: rtl) if right-to-left(words)
  block(width: 100%, body)
}

// A box keeps a date or a phone number on one line, and in its own direction beside right-to-left text.
#let unbroken(words, body) = if words.clusters().len() < 48 { box(body) } else { body }

#let row(it) = par({
  if it.strong != "" { strong(it.strong) }
  if it.strong != "" and it.plain != "" { " " }
  prose(it.plain)
  if it.link != none {
    if it.strong + it.plain != "" { separator }
    text(fill: quiet, unbroken(it.link.text, span(it.link)))
  }
  if it.aside != "" {
    " "
    h(1fr)
    text(fill: quiet, unbroken(it.aside, it.aside))
  }
})

#let item(it) = {
  let has-body = it.paragraphs.len() + it.bullets.len() > 0
  if it.rows.len() > 0 {
    let long = it.rows.any(each => each.plain.len() + each.strong.len() > 600)
    block(sticky: has-body, breakable: long, width: 100%, below: line-gap, {
      set par(spacing: leading + 0.06em)
      it.rows.map(row).join()
    })
  }
  for words in it.paragraphs { directed(words, par(prose(words))) }
  if it.bullets.len() > 0 { directed(it.bullets.first(), list(..it.bullets.map(prose))) }
}

// Contact details fill rows of about equal width, so that no row ends in a separator or holds one leftover.
#let contacts(spans) = layout(area => {
  let joined(some) = some.map(it => unbroken(it.text, span(it))).join(separator)
  let fits(some) = some.len() == 1 or measure(joined(some)).width <= area.width
  let size = range(1, spans.len() + 1)
    .map(rows => calc.ceil(spans.len() / rows))
    .find(size => spans.chunks(size).all(fits))
  par(spans.chunks(size).map(joined).join(linebreak()))
})

#align(if style.centred { center } else { left }, {
  heading(level: 1, if doc.name == "" { doc.title } else { doc.name })
  if doc.label != "" { block(below: line-gap + 0.15em, text(size: 1.15em, doc.label)) }
  if doc.contacts.len() > 0 { text(size: 0.95em, fill: quiet, contacts(doc.contacts)) }
})

#for section in doc.sections {
  heading(level: 2, section.title)
  section.items.map(item).join(v(if section.compact { line-gap } else { item-gap }, weak: true))
}

#if doc.letter.len() > 0 {
  line(length: 100%, stroke: 0.5pt + rgb(style.rule))
  v(1.6em)
  set par(leading: leading + 0.12em)
  set block(spacing: item-gap + 0.2em)
  for lines in doc.letter { directed(lines.first(), par(lines.map(prose).join(linebreak()))) }
}
