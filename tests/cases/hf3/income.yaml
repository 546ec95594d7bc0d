# Model-written cases from the book.
- id: hf3-income-two-wt
  title: Two WT
  move: {ruleset: hf3, action: income, facts: {politics: start, stated_income: 2}}
  expect: {verdict: legal, cites: [I2], figures: {income: 2}, says: Income brings 2 WT}
- id: hf3-income-it-turns-on-policy
  title: It turns on the policy
  move: {ruleset: hf3, action: income, facts: {stated_income: 2}}
  expect: {verdict: needs-facts, cites: [I2], asks: politics}
- id: hf3-income-capitalism-pays-by-factory
  title: Capitalism pays by the factory
  move: {ruleset: hf3, action: income, facts: {politics: capitalism, factories: 3}}
  expect: {verdict: legal, cites: [I2.1, O3], figures: {income: 3}, says: Under Capitalism}
- id: hf3-income-capitalism-with-no-factory-pays
  title: Capitalism with no factory pays nothing
  move: {ruleset: hf3, action: income, facts: {politics: capitalism, factories: 0, stated_income: 2}}
  expect: {verdict: illegal, cites: [I2.1], figures: {income: 0}}
- id: hf3-income-capitalism-needs-count
  title: Capitalism needs the count
  move: {ruleset: hf3, action: income, facts: {politics: capitalism}}
  expect: {verdict: needs-facts, cites: [I2.1], asks: factories}
- id: hf3-income-purple-opts-out-capitalism
  title: Purple opts out of Capitalism
  move: {ruleset: hf3, action: income, facts: {politics: capitalism, player: purple, bernal_promoted: true, factories: 1}}
  expect: {verdict: legal, cites: [Q2.9.4], figures: {income: 2}, says: Purple's promoted Bernal may ignore Capitalism}
- id: hf3-income-purple-opts-into-capitalism
  title: Purple opts into Capitalism
  move: {ruleset: hf3, action: income, facts: {politics: capitalism, player: purple, bernal_promoted: true, factories: 4, stated_income: 4}}
  expect: {verdict: legal, cites: [I2.1]}
- id: hf3-income-nationalism-bars-red
  title: Nationalism bars red
  move: {ruleset: hf3, action: income, facts: {politics: nationalism, player: red}}
  expect: {verdict: illegal, cites: [I2.2]}
- id: hf3-income-nationalism-spares-white
  title: Nationalism spares white
  move: {ruleset: hf3, action: income, facts: {politics: nationalism, player: white}}
  expect: {verdict: legal, cites: [I2.2], says: White may still take Income under}
- id: hf3-income-purple-ersatz-bernal-ignores-nationalism
  title: Purple's Ersatz-Bernal ignores Nationalism
  move: {ruleset: hf3, action: income, facts: {politics: nationalism, player: purple, ersatz_bernal: true}}
  expect: {verdict: legal, cites: [Q2.9.4, Q2.9.1], says: Purple's promoted Bernal may ignore Nationalism}
- id: hf3-income-taking-from-richer-player
  title: Taking from a richer player
  move: {ruleset: hf3, action: income, facts: {politics: egalitarianism, from_opponent: true, wt: 3, opponent_wt: 4}}
  expect: {verdict: legal, cites: [I2.3], figures: {own_wealth: 3, opponent_wealth: 4}, says: is richer}
- id: hf3-income-equal-wealth-not-richer
  title: Equal wealth is not richer
  move: {ruleset: hf3, action: income, facts: {politics: egalitarianism, from_opponent: true, wt: 2, home_ffts: 2, opponent_wt: 4}}
  expect: {verdict: illegal, cites: [I2.3, B25.1], remedy: {from_opponent: false}}
- id: hf3-income-their-ffts-make-them-richer
  title: Their FFTs make them richer
  move: {ruleset: hf3, action: income, facts: {politics: egalitarianism, from_opponent: true, wt: 4, opponent_wt: 3, opponent_home_ffts: 2}}
  expect: {verdict: legal, cites: [I2.3], says: With 5 WT against your 4}
- id: hf3-income-richer-player-with-1-wt
  title: A richer player with 1 WT
  move: {ruleset: hf3, action: income, facts: {politics: egalitarianism, from_opponent: true, wt: 0, opponent_wt: 1}}
  expect: {verdict: undecidable, cites: [I2.3]}
- id: hf3-income-purple-refuses-taxed
  title: Purple refuses to be taxed
  move: {ruleset: hf3, action: income, facts: {politics: egalitarianism, from_opponent: true, opponent_political_bernal: true}}
  expect: {verdict: illegal, cites: [Q2.9.4]}
- id: hf3-income-no-taking-under-other-policies
  title: No taking under other policies
  move: {ruleset: hf3, action: income, facts: {politics: start, from_opponent: true}}
  expect: {verdict: illegal, cites: [I2.3]}
- id: hf3-income-crew-operates-from-hand
  title: The Crew operates from hand
  move: {ruleset: hf3, action: income, facts: {politics: start, performer: crew-in-hand}}
  expect: {verdict: legal, cites: [I1.2], says: Your Crew performs its operation from}
- id: hf3-income-colonist-in-hand-gives-nothing
  title: A Colonist in hand gives nothing
  move: {ruleset: hf3, action: income, facts: {performer: colonist-in-hand}}
  expect: {verdict: illegal, cites: [I1.2, B13]}
- id: hf3-income-card-operates-once
  title: A card operates once
  move: {ruleset: hf3, action: income, facts: {already_operated: true}}
  expect: {verdict: illegal, cites: [I1.2]}
- id: hf3-income-colonist-with-no-specialty
  title: A Colonist with no specialty
  move: {ruleset: hf3, action: income, facts: {performer: colonist, colonist_specialties: []}}
  expect: {verdict: illegal, cites: [I1.3]}
- id: hf3-income-another-card-repeats-it-from
  title: Another card repeats it from afar
  move: {ruleset: hf3, action: income, facts: {politics: start, performer: colonist, repeated: true, performer_elsewhere: true, wt: 1, colonist_specialties: [science, engineering, finance]}}
  expect: {verdict: legal, cites: [I1.1, I1.4], figures: {surcharge: 1}, says: It does not matter where the}
- id: hf3-income-third-extra-operation-costs-3
  title: The third extra operation costs 3
  move: {ruleset: hf3, action: income, facts: {performer: colonist, earlier_extra_operations: 2, stated_surcharge: 2, colonist_specialties: [science, engineering, finance]}}
  expect: {verdict: illegal, cites: [I1.5], figures: {surcharge: 3}}
- id: hf3-income-extra-cost-paid-first
  title: The extra cost is paid first
  move: {ruleset: hf3, action: income, facts: {performer: colonist, wt: 0, colonist_specialties: [science, engineering, finance]}}
  expect: {verdict: illegal, cites: [I1.5]}
- id: hf3-income-fft-pays-extra-cost
  title: An FFT pays the extra cost
  move: {ruleset: hf3, action: income, facts: {politics: start, performer: colonist, wt: 0, home_ffts: 1, colonist_specialties: [science, engineering, finance]}}
  expect: {verdict: legal, cites: [B25.1, B25]}
- id: hf3-income-unpowered-colonist-still-operates
  title: An unpowered Colonist still operates
  move: {ruleset: hf3, action: income, facts: {politics: start, performer: colonist, performer_unpowered: true, colonist_specialties: [science, engineering, finance]}}
  expect: {verdict: legal, cites: [K4.1, Q2.11.5], says: A Colonist that is not operational}
- id: hf3-income-not-on-another-turn
  title: Not on another's turn
  move: {ruleset: hf3, action: income, facts: {moment: opponents-turn}}
  expect: {verdict: illegal, cites: [F]}
- id: hf3-income-not-in-mid-move
  title: Not in mid move
  move: {ruleset: hf3, action: income, facts: {moment: during-movement}}
  expect: {verdict: illegal, cites: [H1.3]}
- id: hf3-income-in-mid-combat-book-silent
  title: In mid combat the book is silent
  move: {ruleset: hf3, action: income, facts: {politics: start, moment: during-combat}}
  expect: {verdict: undecidable, cites: [F]}
- id: hf3-income-not-from-kamikaze-stack
  title: Not from a kamikaze stack
  move: {ruleset: hf3, action: income, facts: {kamikaze: true}}
  expect: {verdict: illegal, cites: [J4.3]}
- id: hf3-income-no-colonist-without-module
  title: No Colonist without the module
  move: {ruleset: hf3, action: income, without: [colonist], facts: {performer: colonist, colonist_specialties: [science, engineering, finance]}}
  expect: {verdict: illegal, cites: [R4]}
- id: hf3-006
  title: Three factories under Capitalism
  move: {ruleset: hf3, action: income, facts: {player: white, politics: capitalism, factories: 3, stated_income: 3}}
  expect: {verdict: legal, cites: [I2.1], figures: {income: 3}}
- id: hf3-r3-12
  title: Home FFTs make a player richer
  move:
    ruleset: hf3
    action: income
    facts: {politics: egalitarianism, player: orange, wt: 5, from_opponent: true, opponent_wt: 4,
      opponent_home_ffts: 2, stated_income: 2}
  expect: {verdict: legal, cites: [I2.3], figures: {income: 2}}
- id: hf3-r3-33
  title: The Political Bernal takes Income under Nationalism
  move:
    ruleset: hf3
    action: income
    facts: {politics: nationalism, player: purple, bernal_promoted: true}
  expect: {verdict: legal, cites: [Q2.9.4], figures: {income: 2}}
- id: hf3-ffts-open-the-check-of-an-extra-cost
  title: FFTs open the check of an extra cost
  move: {ruleset: hf3, action: income, facts: {politics: start, performer: colonist, colonist_specialties: [finance], earlier_extra_operations: 2, home_ffts: 1}}
  expect: {verdict: needs-facts, cites: [I1.5], asks: wt}
