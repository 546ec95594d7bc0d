# Model-written cases.
- id: hf4-use-bank-at-the-home-bernal
  title: At the Home Bernal
  move: {ruleset: hf4, action: use-bank, facts: {home: home-bernal, stated_place: leo}}
  expect: {verdict: illegal, cites: [3A3j], figures: {place: home-bernal}}
- id: hf4-use-bank-at-the-et-home
  title: At the ET Home
  move: {ruleset: hf4, action: use-bank, facts: {home: et-home-bernal}}
  expect: {verdict: legal, cites: [3F1a], figures: {place: et-home-bernal}}
- id: hf4-use-bank-only-one
  title: Only one
  move: {ruleset: hf4, action: use-bank, facts: {banks: 2}}
  expect: {verdict: illegal, cites: [3A3j]}
- id: hf4-use-bank-no-parade-in-leo
  title: No parade in LEO
  move: {ruleset: hf4, action: use-bank, facts: {home: et-home-bernal, errand: parade, stated_place: leo}}
  expect: {verdict: illegal, cites: [3F1f]}
- id: hf4-use-bank-casualties-return-there
  title: Casualties return there
  move: {ruleset: hf4, action: use-bank, facts: {home: et-home-bernal, errand: casualty}}
  expect: {verdict: legal, cites: [3F1f]}
- id: hf4-use-bank-new-colonists-are-left-to-module-2
  title: A new Colonist may arrive in LEO too
  move: {ruleset: hf4, action: use-bank, facts: {home: home-bernal, errand: exomigration, stated_place: leo}}
  expect: {verdict: legal, cites: [2A6a, 2B3g]}
- id: hf4-use-bank-no-delivery-with-module-1
  title: No delivery with Module 1
  move: {ruleset: hf4, action: use-bank, facts: {errand: delivery}}
  expect: {verdict: illegal, cites: [3Aa]}
- id: hf4-use-gold-two-beads-are-20
  title: Two beads are 20
  move: {ruleset: hf4, action: use-gold, facts: {use: to-aqua, gold_beads: 2, stated_value: 20}}
  expect: {verdict: legal, says: "Worth in Aqua: 20, as stated", cites: [3B5b], figures: {value: 20}}
- id: hf4-use-gold-only-at-the-bank
  title: Only at the Bank
  move: {ruleset: hf4, action: use-gold, facts: {use: to-aqua, at_bank: false}}
  expect: {verdict: illegal, cites: [3B5b, 3B5]}
- id: hf4-use-gold-change-from-a-bid
  title: Change from a bid
  move: {ruleset: hf4, action: use-gold, facts: {use: pay, price: 7}}
  expect: {verdict: legal, cites: [3B5b], figures: {change: 3}}
- id: hf4-use-gold-an-exact-payment
  title: An exact payment
  move: {ruleset: hf4, action: use-gold, facts: {use: pay, price: 12, aqua: 2}}
  expect: {verdict: legal, cites: [3B5b], figures: {change: 0}}
- id: hf4-use-gold-too-little
  title: Too little
  move: {ruleset: hf4, action: use-gold, facts: {use: pay, price: 11}}
  expect: {verdict: illegal, cites: [3B5b]}
- id: hf4-use-gold-no-thruster-in-space
  title: No thruster in space
  move: {ruleset: hf4, action: use-gold, facts: {use: produce, thruster_in_space: false}}
  expect: {verdict: illegal, cites: [3B5]}
- id: hf4-use-gold-beads-become-yours
  title: Beads become yours
  move: {ruleset: hf4, action: use-gold, facts: {use: keep}}
  expect: {verdict: legal, cites: [3B5c]}
- id: hf4-use-gold-not-the-givers-isotope
  title: Not the giver's isotope
  move: {ruleset: hf4, action: use-gold, facts: {use: keep, keeps_givers_standard: true}}
  expect: {verdict: illegal, cites: [3B5c]}
- id: hf4-use-gold-debased
  title: Debased
  move: {ruleset: hf4, action: use-gold, facts: {use: keep, ever_had_thruster: false}}
  expect: {verdict: illegal, cites: [3B5d]}
- id: hf4-use-gold-the-standard-is-fixed
  title: The standard is fixed
  move: {ruleset: hf4, action: use-gold, facts: {use: change-standard, replaced_thruster: false}}
  expect: {verdict: illegal, cites: [3B5e]}
- id: hf4-pay-finao-restricted
  title: Restricted
  move: {ruleset: hf4, action: pay-finao, facts: {politics: war, delegates: []}}
  expect: {verdict: illegal, cites: [3D5e]}
- id: hf4-pay-finao-the-example-of-grays-bead
  title: The example of Gray's bead
  move: {ruleset: hf4, action: pay-finao, facts: {politics: war, player: gray, isotope_produced: true, gold_beads: 1, stated_change: 2}}
  expect: {verdict: legal, cites: [3D3a, 3B5b], figures: {cost: 8, change: 2}}
- id: hf4-pay-finao-doubled-only-once
  title: Doubled only once
  move: {ruleset: hf4, action: pay-finao, facts: {politics: peace, launcher_anchored: true, et_home_anchored: true, paid: 16}}
  expect: {verdict: illegal, cites: [3B5a], figures: {cost: 8, multiplier: 2}}
- id: hf4-pay-finao-open-source-doubles-too
  title: Open Source doubles too
  move: {ruleset: hf4, action: pay-finao, facts: {politics: peace, isotope_produced: true, open_source: true, core_cost: 3, paid: 3}}
  expect: {verdict: illegal, cites: [3B5a], figures: {cost: 6}}
- id: hf4-pay-finao-the-plain-cost-is-a-core-rule
  title: The plain cost is a core rule
  move: {ruleset: hf4, action: pay-finao, facts: {politics: peace, paid: 4}}
  expect: {verdict: legal, cites: [H7e], figures: {cost: 4}}
- id: hf4-pay-finao-doubling-without-module-1
  title: Doubling without Module 1
  move: {ruleset: hf4, action: pay-finao, without: [module-1], facts: {politics: peace, launcher_anchored: true, stated_multiplier: 2}}
  expect: {verdict: undecidable, cites: [3B5a]}
- id: hf4-pay-finao-golden-apples
  title: Golden Apples
  move: {ruleset: hf4, action: pay-finao, facts: {politics: war, golden_apples: true, delegates: []}}
  expect: {verdict: legal, cites: [3F2f], figures: {payee: golden-apples-player}}
- id: hf4-pay-finao-the-pool-gets-nothing
  title: The Pool gets nothing
  move: {ruleset: hf4, action: pay-finao, facts: {politics: war, golden_apples: true, stated_payee: pool}}
  expect: {verdict: illegal, cites: [3F2f]}
- id: hf4-cross-gray-unasked
  title: Gray's extremist allows FINAO with no petition
  move: {ruleset: hf4, action: pay-finao,
    facts: {politics: war, player: gray, petitions: false}}
  expect: {verdict: legal, cites: ["3D3"]}
- id: hf4-cross-gray-variant
  title: Without extremists Gray must petition for FINAO
  move: {ruleset: hf4, action: pay-finao, with: [modified-future-wars],
    facts: {politics: war, player: gray, petitions: false}}
  expect: {verdict: illegal, cites: ["3D5e"]}
- id: hf4-010
  title: Golden Apples frees FINAO
  move: {ruleset: hf4, action: pay-finao, facts: {politics: war, player: yellow, golden_apples: true, stated_payee: golden-apples-player, petitions: false, delegates: [{ideology: individuality, color: gray, extremist: true, permission: false}]}}
  expect: {verdict: legal, cites: [3F2f]}
- id: hf4-use-bank-right-place
  title: A right claim stands (The place)
  move: {ruleset: hf4, action: use-bank, facts: {home: home-bernal, stated_place: home-bernal}}
  expect: {verdict: legal, cites: [3A3j], says: Your Home Bernal is your Bank}
- id: hf4-use-gold-right-change
  title: A right claim stands (Change in Aqua)
  move: {ruleset: hf4, action: use-gold, facts: {use: pay, price: 7, stated_change: 3}}
  expect: {verdict: legal, cites: [3B5b], says: 'Change in Aqua: 3, as stated'}
- id: hf4-pay-finao-right-cost
  title: A right claim stands (Cost in Aqua)
  move: {ruleset: hf4, action: pay-finao, facts: {politics: peace, launcher_anchored: true, et_home_anchored: true, paid: 8}}
  expect: {verdict: legal, cites: [3D5e], says: 'Cost in Aqua: 8, as stated'}
- id: hf4-pay-finao-right-multiplier
  title: A right claim stands (Times the core cost)
  move: {ruleset: hf4, action: pay-finao, facts: {politics: peace, launcher_anchored: true, et_home_anchored: true, stated_multiplier: 2}}
  expect: {verdict: legal, cites: [3D5e], says: 'Times the core cost: 2, as stated'}
- id: hf4-r1-12
  title: Gold cannot be kept without an iso-standard
  move:
    ruleset: hf4
    action: use-gold
    facts: {use: keep, gold_beads: 1, ever_had_thruster: false}
  expect: {verdict: illegal, cites: ["3B5d"]}
- id: hf4-r1-22
  title: Golden Apples frees everyone's FINAO
  move:
    ruleset: hf4
    action: pay-finao
    facts: {politics: war, player: red, golden_apples: true, delegates: [], petitions: false}
  expect: {verdict: legal, cites: ["3F2f"]}
- id: hf4-r2-23
  title: Golden Apples frees FINAO, whose cost doubles only once
  move:
    ruleset: hf4
    action: pay-finao
    facts: {politics: war, player: green, golden_apples: yes, isotope_produced: yes, et_home_anchored: yes,
            delegates: [{ideology: individuality, color: gray, extremist: yes, permission: no}], paid: 8,
            stated_payee: golden-apples-player}
  expect: {verdict: legal, cites: ["3F2f", "3B5a"], figures: {cost: 8}}
- id: hf4-r2-24
  title: Without Modules 1 and 2 the cost of FINAO is the core book's
  move:
    ruleset: hf4
    action: pay-finao
    without: [module-1, module-2]
    facts: {politics: peace, player: red, open_source: no, paid: 8}
  expect: {verdict: illegal, cites: [H7e], figures: {cost: 4}}
- id: hf4-r3-10
  title: A gold bead pays doubled FINAO with 2 Aqua back
  move:
    ruleset: hf4
    action: pay-finao
    facts: {politics: peace, player: white, isotope_produced: true, gold_beads: 1, stated_change: 2}
  expect: {verdict: legal, cites: ["3B5b|3B5a"], figures: {cost: 8}}
- id: hf4-gold-bead-change
  title: The book's own change for a gold bead is refused
  move: {ruleset: hf4, action: pay-finao, facts: {politics: peace, gold_beads: 1, core_cost: 4, stated_change: 2}}
  expect: {verdict: legal, cites: [3B5b, 3B5a], figures: {change: 2}}
- id: hf4-no-gold-for-finao
  title: No gold bead pays FINAO without Module 1
  move: {ruleset: hf4, action: pay-finao, without: [module-1], facts: {politics: peace, gold_beads: 1}}
  expect: {verdict: illegal, cites: [A2d]}
- id: hf4-use-gold-six-aqua-buy-no-gold-bead
  title: Six Aqua buy no gold bead
  move: {ruleset: hf4, action: use-gold, facts: {use: from-aqua, gold_beads: 1, aqua: 6}}
  expect: {verdict: illegal, cites: [3B5b]}
- id: hf4-pay-finao-your-own-et-home-bernal-doubles-finao
  title: Your own ET Home Bernal doubles FINAO
  move: {ruleset: hf4, action: pay-finao, facts: {politics: space-republic, home: et-home-bernal, paid: 8}}
  expect: {verdict: legal, cites: [H7e]}
- id: hf4-pay-finao-your-own-lofstrom-loop-doubles-finao
  title: Your own Lofstrom Loop doubles FINAO
  move: {ruleset: hf4, action: pay-finao, facts: {politics: peace, home_ability: lofstrom-loop, paid: 8}}
  expect: {verdict: legal, cites: [H7e]}
- id: hf4-pay-finao-doubling-without-module-1-is-open
  title: Doubling without Module 1 is open
  move: {ruleset: hf4, action: pay-finao, without: [module-1], facts: {politics: peace, launcher_anchored: true, paid: 4}}
  expect: {verdict: undecidable, cites: [3B5a]}
