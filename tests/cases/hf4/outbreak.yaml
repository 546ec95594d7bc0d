# Model-written cases.
- id: hf4-war-outbreak-the-example-of-9-against-8
  title: The example of 9 against 8
  move: {ruleset: hf4, action: war-outbreak, facts: {cause: industrialize, roll: 6, seniority_disks: 3, stock_price: 8, stated_outbreak: true}}
  expect: {verdict: legal, says: "War breaks out: yes, as stated", cites: [3C1], figures: {total: 9, outbreak: true, chance: 1/6, least_roll: 6}}
- id: hf4-war-outbreak-equal-is-not-enough
  title: Equal is not enough
  move: {ruleset: hf4, action: war-outbreak, facts: {cause: industrialize, roll: 5, seniority_disks: 3, stock_price: 8, stated_outbreak: true}}
  expect: {verdict: illegal, cites: [3C1], figures: {outbreak: false}}
- id: hf4-war-outbreak-certain-war
  title: Certain War
  move: {ruleset: hf4, action: war-outbreak, facts: {cause: industrialize, seniority_disks: 5, stock_price: 4}}
  expect: {verdict: legal, cites: [3C1], figures: {chance: 1}}
- id: hf4-war-outbreak-the-disks-are-asked
  title: The disks are asked
  move: {ruleset: hf4, action: war-outbreak, facts: {cause: industrialize, roll: 4, stock_price: 5}}
  expect: {verdict: needs-facts, cites: [3C1], asks: seniority_disks}
- id: hf4-war-outbreak-no-roll-for-a-mobile-factory
  title: No roll for a Mobile Factory
  move: {ruleset: hf4, action: war-outbreak, facts: {cause: mobile-factory}}
  expect: {verdict: illegal, cites: [3C1]}
- id: hf4-war-outbreak-it-cannot-be-skipped
  title: It cannot be skipped
  move: {ruleset: hf4, action: war-outbreak, facts: {cause: industrialize, rolled: false}}
  expect: {verdict: illegal, cites: [3C1]}
- id: hf4-war-outbreak-in-a-truce
  title: In a truce
  move: {ruleset: hf4, action: war-outbreak, facts: {cause: industrialize, politics: truce}}
  expect: {verdict: legal, cites: [3F3]}
- id: hf4-war-outbreak-after-the-war
  title: After the War
  move: {ruleset: hf4, action: war-outbreak, facts: {cause: industrialize, politics: space-empire}}
  expect: {verdict: illegal, cites: [3Ca, 3F4a]}
- id: hf4-war-outbreak-among-pirates
  title: Among pirates
  move: {ruleset: hf4, action: war-outbreak, with: [age-of-piracy], facts: {cause: industrialize}}
  expect: {verdict: illegal, cites: [3Ad]}
- id: hf4-war-outbreak-in-future-wars
  title: In Future Wars
  move: {ruleset: hf4, action: war-outbreak, with: [modified-future-wars], facts: {cause: industrialize}}
  expect: {verdict: illegal, cites: [3Ae]}
- id: hf4-war-outbreak-not-at-once
  title: Not at once
  move: {ruleset: hf4, action: war-outbreak, facts: {cause: industrialize, effects_at_once: true}}
  expect: {verdict: illegal, cites: [3Cd]}
- id: hf4-event-war-opens-with-a-purge
  title: War opens with a purge
  move: {ruleset: hf4, action: event, facts: {event: war, stated_purge: true, stated_star_moves: true}}
  expect: {verdict: legal, says: "There is a Purge Roll: yes, as stated", cites: [3C3c, 3C4b, 3C3b], figures: {combat_optional: false}}
- id: hf4-event-anarchy-in-war
  title: Anarchy in War
  move: {ruleset: hf4, action: event, facts: {event: anarchy, politics: war, stated_star_moves: true}}
  expect: {verdict: illegal, cites: [3C3], figures: {purge: true, combat_optional: true}}
- id: hf4-event-anarchy-ends-with-blue
  title: Anarchy ends with Blue
  move: {ruleset: hf4, action: event, facts: {event: anarchy, outlasts_blue: true}}
  expect: {verdict: illegal, cites: [3C4]}
- id: hf4-event-no-second-war
  title: No second War
  move: {ruleset: hf4, action: event, facts: {event: war, politics: space-republic}}
  expect: {verdict: illegal, cites: [3Ca]}
- id: hf4-event-no-pirate-war
  title: No pirate War
  move: {ruleset: hf4, action: event, with: [age-of-piracy], facts: {event: war}}
  expect: {verdict: illegal, cites: [3Ad]}
- id: hf4-event-a-republics-anarchy
  title: A Republic's Anarchy is the core book's
  move: {ruleset: hf4, action: event, facts: {event: anarchy, politics: space-republic}}
  expect: {verdict: legal, cites: [3F5a|3C3]}
- id: hf4-claim-future-secession-starts-the-war
  title: Secession starts the War
  move: {ruleset: hf4, action: claim-future, facts: {future: secession}}
  expect: {verdict: legal, cites: [3C2, 3C], figures: {outbreak: true}}
- id: hf4-claim-future-a-second-only-scores
  title: A second only scores
  move: {ruleset: hf4, action: claim-future, facts: {future: uplift, earlier_casus_belli: true, stated_outbreak: true, stated_scores: true}}
  expect: {verdict: illegal, cites: [3C2a], figures: {outbreak: false, scores: true}}
- id: hf4-claim-future-not-after-the-war
  title: Not after the War
  move: {ruleset: hf4, action: claim-future, facts: {future: uplift, politics: space-republic, stated_outbreak: true}}
  expect: {verdict: illegal, cites: [3Ca]}
- id: hf4-claim-future-not-among-pirates
  title: Not among pirates
  move: {ruleset: hf4, action: claim-future, with: [age-of-piracy], facts: {future: uplift, stated_outbreak: true}}
  expect: {verdict: illegal, cites: [3Ad]}
- id: hf4-claim-future-in-a-truce-it-is-left-open
  title: In a truce it is left open
  move: {ruleset: hf4, action: claim-future, facts: {future: uplift, politics: truce, stated_outbreak: true}}
  expect: {verdict: undecidable, cites: [3C2]}
- id: hf4-claim-future-footfall-by-dropstone
  title: Footfall by dropstone
  move: {ruleset: hf4, action: claim-future, facts: {future: footfall}}
  expect: {verdict: legal, cites: [3F2g], figures: {comet_busted: true, genocide: true}}
- id: hf4-claim-future-new-venus-needs-a-dropstone
  title: New Venus needs a dropstone
  move: {ruleset: hf4, action: claim-future, facts: {future: new-venus, comet_dislodged: false}}
  expect: {verdict: illegal, cites: [3F2g], figures: {genocide: false}}
- id: hf4-claim-future-and-a-bribe
  title: And a bribe
  move: {ruleset: hf4, action: claim-future, facts: {future: new-venus, bribe_paid: false, player: red}}
  expect: {verdict: illegal, cites: [3D1e]}
- id: hf4-claim-future-future-wars-no-dropstone
  title: Without combat, Footfall needs no dropstone
  move: {ruleset: hf4, action: claim-future, with: [modified-future-wars], facts: {future: footfall, comet_dislodged: false, bribe_paid: false}}
  expect: {verdict: legal, cites: ["3C2"]}
- id: hf4-039
  title: Nine beats eight
  move: {ruleset: hf4, action: war-outbreak, facts: {politics: peace, cause: industrialize, seniority_disks: 3, stock_price: 8, stated_outbreak: true, roll: 6}}
  expect: {verdict: legal, cites: [3C1], figures: {total: 9}}
- id: hf4-040
  title: Eight does not
  move: {ruleset: hf4, action: war-outbreak, facts: {politics: peace, cause: industrialize, seniority_disks: 3, stock_price: 8, stated_outbreak: true, roll: 5}}
  expect: {verdict: illegal, cites: [3C1], figures: {total: 8}}
- id: hf4-war-outbreak-right-total
  title: A right claim stands (Total)
  move: {ruleset: hf4, action: war-outbreak, facts: {cause: industrialize, roll: 6, seniority_disks: 3, stock_price: 8, stated_total: 9}}
  expect: {verdict: legal, cites: [3C1], says: 'Total: 9, as stated'}
- id: hf4-war-outbreak-right-chance
  title: A right claim stands (Chance of War)
  move: {ruleset: hf4, action: war-outbreak, facts: {cause: industrialize, seniority_disks: 5, stock_price: 4, stated_chance: 1}}
  expect: {verdict: legal, cites: [3C1], says: 'Chance of War: 1, as stated'}
- id: hf4-event-right-combat-optional
  title: A right claim stands (Combat is optional)
  move: {ruleset: hf4, action: event, facts: {event: war, stated_combat_optional: false}}
  expect: {verdict: legal, cites: [3C3], says: 'Combat is optional: no, as stated'}
- id: hf4-claim-future-right-outbreak
  title: A right claim stands (War breaks out)
  move: {ruleset: hf4, action: claim-future, facts: {future: secession, stated_outbreak: true}}
  expect: {verdict: legal, cites: [3C2], says: 'War breaks out: yes, as stated'}
- id: hf4-claim-future-right-comet-busted
  title: A right claim stands (The comet is busted)
  move: {ruleset: hf4, action: claim-future, facts: {future: footfall, stated_comet_busted: true}}
  expect: {verdict: legal, cites: [3F2g], says: 'The comet is busted: yes, as stated'}
- id: hf4-claim-future-right-genocide
  title: A right claim stands (It is genocide)
  move: {ruleset: hf4, action: claim-future, facts: {future: footfall, stated_genocide: true}}
  expect: {verdict: legal, cites: [3F2g], says: 'It is genocide: yes, as stated'}
- id: hf4-r1-13
  title: A total equal to the price starts no War
  move:
    ruleset: hf4
    action: war-outbreak
    facts: {cause: industrialize, politics: peace, roll: 6, seniority_disks: 2, stock_price: 8,
      stated_outbreak: true}
  expect: {verdict: illegal, cites: ["3C1"], figures: {total: 8}}
- id: hf4-r1-14
  title: A casus belli starts no second War
  move:
    ruleset: hf4
    action: claim-future
    facts: {future: other-casus-belli, politics: space-empire, stated_outbreak: true}
  expect: {verdict: illegal, cites: ["3Ca|3C2|3F4a"]}
- id: hf4-r2-27
  title: No War breaks out in the Age of Piracy
  move:
    ruleset: hf4
    action: war-outbreak
    with: [age-of-piracy]
    facts: {cause: industrialize, stock_price: 4, seniority_disks: 3, roll: 6, stated_outbreak: yes}
  expect: {verdict: illegal, cites: ["3Ad"]}
- id: hf4-r2-40
  title: The outbreak roll stands without Module 1
  move:
    ruleset: hf4
    action: war-outbreak
    without: [module-1]
    facts: {politics: peace, cause: industrialize, stock_price: 5, seniority_disks: 2, roll: 4,
            stated_outbreak: yes}
  expect: {verdict: legal, cites: ["3C1"], figures: {total: 6}}
- id: hf4-r3-11
  title: A total equal to the stock price keeps the peace
  move:
    ruleset: hf4
    action: war-outbreak
    facts: {politics: peace, cause: industrialize, roll: 6, seniority_disks: 2, stock_price: 8, stated_outbreak: true}
  expect: {verdict: illegal, cites: ["3C1"], figures: {total: 8}}
- id: hf4-war-breaks-out-in-war
  title: War breaks out, with a new purge, during the War
  move: {ruleset: hf4, action: event, facts: {event: war, politics: war, stated_purge: true}}
  expect: {verdict: illegal, cites: [3C1, 3C2]}
- id: hf4-event-anarchy-in-a-republic-moves-no-star
  title: Anarchy in a Space Republic moves no star
  move: {ruleset: hf4, action: event, facts: {event: anarchy, politics: space-republic, stated_star_moves: true}}
  expect: {verdict: illegal, cites: [3C3, 3F5a], figures: {star_moves: false}}
- id: hf4-event-a-glitch-moves-no-star
  title: A Glitch moves no star
  move: {ruleset: hf4, action: event, facts: {event: glitch, politics: peace, stated_star_moves: true}}
  expect: {verdict: illegal, cites: [3C3]}
- id: hf4-event-anarchy-never-outlasts-season-blue
  title: Anarchy never outlasts season blue
  move: {ruleset: hf4, action: event, facts: {outlasts_blue: true}}
  expect: {verdict: illegal, cites: [3C4]}
