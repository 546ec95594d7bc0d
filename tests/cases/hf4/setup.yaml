# Model-written cases.
- id: hf4-set-up-four-players-take-3-bribes
  title: Four players take 3 bribes
  move: {ruleset: hf4, action: set-up, facts: {players: 4, stated_starting_bribes: 3}}
  expect: {verdict: legal, says: "Starting bribes: 3, as stated", cites: [3A2d, 3Ab, 3A2], figures: {starting_bribes: 3}}
- id: hf4-set-up-five-take-only-2
  title: Five take only 2
  move: {ruleset: hf4, action: set-up, facts: {players: 5, stated_starting_bribes: 3}}
  expect: {verdict: illegal, cites: [3A2d], remedy: {stated_starting_bribes: 2}, figures: {starting_bribes: 2}}
- id: hf4-set-up-six-may-play
  title: Six may play
  move: {ruleset: hf4, action: set-up, facts: {players: 6}}
  expect: {verdict: legal, cites: [3Ab]}
- id: hf4-set-up-seven-may-not
  title: Seven may not
  move: {ruleset: hf4, action: set-up, facts: {players: 7}}
  expect: {verdict: illegal, cites: [3Ab]}
- id: hf4-set-up-no-solitaire
  title: No solitaire
  move: {ruleset: hf4, action: set-up, facts: {players: 1}}
  expect: {verdict: illegal, cites: [3Ab]}
- id: hf4-set-up-one-of-each-bloc
  title: One of each bloc
  move: {ruleset: hf4, action: set-up, facts: {colors: [red, white]}}
  expect: {verdict: legal, cites: [3A2b]}
- id: hf4-set-up-only-loyalists
  title: Only Loyalists
  move: {ruleset: hf4, action: set-up, facts: {colors: [purple, white, yellow]}}
  expect: {verdict: illegal, cites: [3A2b]}
- id: hf4-set-up-pirates-need-no-blocs
  title: Pirates need no blocs
  move: {ruleset: hf4, action: set-up, with: [age-of-piracy], facts: {colors: [purple, white]}}
  expect: {verdict: legal, cites: [3Ad]}
- id: hf4-set-up-pirates-have-no-propaganda
  title: Pirates have no propaganda
  move: {ruleset: hf4, action: set-up, with: [age-of-piracy], facts: {ideology: unity, chit_side: loyalist}}
  expect: {verdict: illegal, cites: [3Ad]}
- id: hf4-set-up-module-0-is-required
  title: Module 0 is required
  move: {ruleset: hf4, action: set-up, facts: {module_0: false}}
  expect: {verdict: illegal, cites: [3Aa]}
- id: hf4-set-up-the-core-placard-is-replaced
  title: The core placard is replaced
  move: {ruleset: hf4, action: set-up, facts: {module_3_assembly: false}}
  expect: {verdict: illegal, cites: [3Aa, 3A2a]}
- id: hf4-set-up-futures-take-7-disks
  title: Futures take 7 disks
  move: {ruleset: hf4, action: set-up, facts: {length: futures, stated_seniority_disks: 5}}
  expect: {verdict: illegal, cites: [3A2a], figures: {seniority_disks: 7}}
- id: hf4-set-up-a-short-game-takes-4
  title: A short game takes 4
  move: {ruleset: hf4, action: set-up, without: [futures], facts: {length: short, stated_seniority_disks: 4}}
  expect: {verdict: legal, cites: [3A2a]}
- id: hf4-set-up-no-futures-without-module-1
  title: No Futures without Module 1
  move: {ruleset: hf4, action: set-up, without: [module-1], facts: {length: futures}}
  expect: {verdict: illegal, cites: [3Aa]}
- id: hf4-set-up-aqua-by-patent-decks
  title: Aqua by patent decks
  move: {ruleset: hf4, action: set-up, facts: {patent_decks: 7, stated_starting_aqua: 7}}
  expect: {verdict: legal, cites: [3A2c], figures: {starting_aqua: 7}}
- id: hf4-set-up-quick-start-has-no-aqua
  title: Quick start has no Aqua
  move: {ruleset: hf4, action: set-up, facts: {quick_start: true, stated_starting_aqua: 6}}
  expect: {verdict: illegal, cites: [3A2c], figures: {starting_aqua: 0}}
- id: hf4-set-up-one-dropstone-each
  title: One dropstone each
  move: {ruleset: hf4, action: set-up, facts: {stated_dropstones: 2}}
  expect: {verdict: illegal, cites: [3A2e]}
- id: hf4-set-up-unity-starts-loyalist
  title: Unity starts Loyalist
  move: {ruleset: hf4, action: set-up, facts: {ideology: unity, chit_side: independence}}
  expect: {verdict: illegal, cites: [3A2f]}
- id: hf4-set-up-centrist-has-no-chit
  title: Centrist has no chit
  move: {ruleset: hf4, action: set-up, facts: {ideology: centrist, chit_side: independence}}
  expect: {verdict: illegal, cites: [3A2f]}
- id: hf4-set-up-freedom-starts-independent
  title: Freedom starts Independent
  move: {ruleset: hf4, action: set-up, facts: {ideology: freedom, chit_side: independence}}
  expect: {verdict: legal, cites: [3A2f]}
- id: hf4-set-up-the-extremist-goes-on-the-chit
  title: The extremist goes on the chit
  move: {ruleset: hf4, action: set-up, facts: {delegate_color: red, delegate_on_chit: false}}
  expect: {verdict: illegal, cites: [3A2g]}
- id: hf4-set-up-gray-starts-in-individuality
  title: Gray starts in individuality
  move: {ruleset: hf4, action: set-up, facts: {delegate_color: gray, ideology: individuality}}
  expect: {verdict: legal, cites: [3A2g]}
- id: hf4-r1-01
  title: Five players take two bribes each
  move:
    ruleset: hf4
    action: set-up
    facts: {colors: [purple, yellow, white, green, red], players: 5, stated_seniority_disks: 7,
      stated_starting_bribes: 3}
  expect: {verdict: illegal, cites: ["3A2d"]}
- id: hf4-r3-01
  title: Futures take seven Seniority Disks
  move:
    ruleset: hf4
    action: set-up
    facts: {players: 4, colors: [purple, white, green, red], stated_starting_bribes: 3, length: futures, stated_seniority_disks: 5}
  expect: {verdict: illegal, cites: ["3A2a"]}
