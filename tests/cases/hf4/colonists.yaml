# Model-written cases.
- id: hf4-count-colonists-unanchored-bernals-count-in-war
  title: Unanchored Bernals count in War
  move: {ruleset: hf4, action: count-colonists, facts: {politics: war, colonists_in_play: 3, anchored_bernals: 1, unanchored_bernals: 1, promoted_unanchored: 1}}
  expect: {verdict: legal, cites: [3A3g], figures: {colonist_limit: 3, discards: 0}}
- id: hf4-count-colonists-but-not-afterwards
  title: But not afterwards
  move: {ruleset: hf4, action: count-colonists, facts: {politics: space-republic, colonists_in_play: 2, anchored_bernals: 1, unanchored_bernals: 1}}
  expect: {verdict: illegal, cites: [3F4f], remedy: {colonists_in_play: 1}, figures: {colonist_limit: 1, discards: 1}}
- id: hf4-count-colonists-prisoners-do-not-count
  title: Prisoners do not count
  move: {ruleset: hf4, action: count-colonists, facts: {politics: war, colonists_in_play: 2, prisoners: 1, anchored_bernals: 1}}
  expect: {verdict: legal, cites: [3D9d], figures: {discards: 0}}
- id: hf4-count-colonists-a-berth-must-be-filled
  title: A berth must be filled
  move: {ruleset: hf4, action: count-colonists, facts: {politics: peace, colonists_in_play: 1, anchored_bernals: 1, promoted_anchored: 1, skips_exomigration: true}}
  expect: {verdict: illegal, cites: [3F4f]}
- id: hf4-count-colonists-a-full-house-needs-nobody
  title: A full house needs nobody
  move: {ruleset: hf4, action: count-colonists, facts: {politics: peace, colonists_in_play: 1, anchored_bernals: 1, skips_exomigration: true}}
  expect: {verdict: legal, cites: [3A3g]}
- id: hf4-count-colonists-unless-blocked
  title: Unless blocked
  move: {ruleset: hf4, action: count-colonists, facts: {politics: war, delegates: [], colonists_in_play: 0, anchored_bernals: 1, skips_exomigration: true}}
  expect: {verdict: legal, cites: [3A3g]}
- id: hf4-exomigrate-blocked
  title: Blocked
  move: {ruleset: hf4, action: exomigrate, facts: {politics: war, delegates: []}}
  expect: {verdict: illegal, cites: [3D5a, 3A3g]}
- id: hf4-exomigrate-up-to-the-limit
  title: Up to the limit
  move: {ruleset: hf4, action: exomigrate, facts: {politics: war, player: red, colonists_in_play: 1, anchored_bernals: 0, unanchored_bernals: 2}}
  expect: {verdict: legal, cites: [3D3a], figures: {colonist_limit: 2}}
- id: hf4-exomigrate-not-beyond-it
  title: Not beyond it
  move: {ruleset: hf4, action: exomigrate, facts: {politics: war, player: red, colonists_in_play: 1, anchored_bernals: 1}}
  expect: {verdict: illegal, cites: [3A3g]}
- id: hf4-exomigrate-not-in-the-turn-of-a-desertion
  title: Not in the Turn of a desertion
  move: {ruleset: hf4, action: exomigrate, facts: {politics: war, player: red, deserted_this_turn: true}}
  expect: {verdict: illegal, cites: [3C3f]}
- id: hf4-keep-colonist-an-enemy-deserts
  title: An enemy deserts
  move: {ruleset: hf4, action: keep-colonist, facts: {politics: war, player: red, ideology: unity, delegates: []}}
  expect: {verdict: illegal, cites: [3D5d, 3C3f]}
- id: hf4-keep-colonist-a-petition-holds-it
  title: A petition holds it
  move: {ruleset: hf4, action: keep-colonist, facts: {politics: war, player: red, ideology: unity, delegates: [{ideology: honor, owner: you}]}}
  expect: {verdict: legal, cites: [3D3b]}
- id: hf4-keep-colonist-a-flipped-chit-turns-it
  title: A flipped chit turns it
  move: {ruleset: hf4, action: keep-colonist, facts: {politics: war, player: red, ideology: equality, flipped: true, delegates: []}}
  expect: {verdict: illegal, cites: [3D5d]}
- id: hf4-keep-colonist-an-ally-stays
  title: An ally stays
  move: {ruleset: hf4, action: keep-colonist, facts: {politics: war, player: red, propaganda: independence}}
  expect: {verdict: legal, cites: [3D5d]}
- id: hf4-keep-colonist-crew-never-desert
  title: Crew never desert
  move: {ruleset: hf4, action: keep-colonist, facts: {politics: war, player: red, crew: true, ideology: unity, delegates: []}}
  expect: {verdict: legal, cites: [3Cc]}
- id: hf4-grounds-friendly-colonist
  title: A Colonist of your own bloc stays
  move: {ruleset: hf4, action: keep-colonist, facts: {politics: war, player: red, ideology: equality}}
  expect: {verdict: legal, cites: [3C3f], says: A Colonist stays}
- id: hf4-014
  title: Room but no petition
  move: {ruleset: hf4, action: exomigrate, facts: {politics: war, player: white, colonists_in_play: 2, anchored_bernals: 1, promoted_anchored: 1, unanchored_bernals: 1, petitions: false, delegates: [{ideology: freedom, color: red, extremist: true, permission: false}]}}
  expect: {verdict: illegal, cites: [3D5a], figures: {colonist_limit: 3}}
- id: hf4-072
  title: The Colonist's bloc is asked
  move: {ruleset: hf4, action: keep-colonist, facts: {politics: war, player: red, petitions: false, delegates: [{ideology: honor, color: white, extremist: true, permission: false}]}}
  expect: {verdict: needs-facts, cites: [3D5d]}
- id: hf4-count-colonists-right-colonist-limit
  title: A right claim stands (Colonist limit)
  move: {ruleset: hf4, action: count-colonists, facts: {politics: war, colonists_in_play: 3, anchored_bernals: 1, unanchored_bernals: 1, promoted_unanchored: 1, stated_colonist_limit: 3}}
  expect: {verdict: legal, cites: [3A3g], says: 'Colonist limit: 3, as stated'}
- id: hf4-count-colonists-right-discards
  title: A right claim stands (Colonists to Discard)
  move: {ruleset: hf4, action: count-colonists, facts: {politics: war, colonists_in_play: 2, prisoners: 1, anchored_bernals: 1, stated_discards: 0}}
  expect: {verdict: legal, cites: [3F4f], says: 'Colonists to Discard: 0, as stated'}
- id: hf4-r1-07
  title: An unanchored Bernal counts for Colonists in War
  move:
    ruleset: hf4
    action: exomigrate
    facts: {politics: war, player: red, has_extremist: true, anchored_bernals: 1, promoted_anchored: 1,
      unanchored_bernals: 1, colonists_in_play: 2, arrivals: 1}
  expect: {verdict: legal, cites: ["3A3g|3D5a"], figures: {colonist_limit: 3}}
- id: hf4-r3-04
  title: An unanchored Bernal adds to the wartime limit
  move:
    ruleset: hf4
    action: exomigrate
    facts: {politics: war, player: red, anchored_bernals: 1, promoted_anchored: 1, unanchored_bernals: 1, colonists_in_play: 2, has_extremist: true, petitions: true}
  expect: {verdict: legal, cites: ["3A3g|3D5a"], figures: {colonist_limit: 3}}
- id: hf4-turned-red-has-no-extremist
  title: A Loyalist Red has lost the extremist in freedom
  move: {ruleset: hf4, action: exomigrate, facts: {politics: war, player: red, bloc: loyalist, delegates: [], has_extremist: true}}
  expect: {verdict: illegal, cites: [3D5a]}
- id: hf4-promoted-drifter-counts
  title: A promoted unanchored Bernal is an unanchored Bernal
  move: {ruleset: hf4, action: count-colonists, facts: {politics: war, anchored_bernals: 0, promoted_unanchored: 1}}
  expect: {verdict: legal, cites: [3A3g], figures: {colonist_limit: 2}}
- id: hf4-count-colonists-a-count-of-discards-needs-no-exact-limit
  title: A count of Discards needs no exact limit
  move: {ruleset: hf4, action: count-colonists, facts: {anchored_bernals: 1, colonists_in_play: 2, prisoners: 1, stated_discards: 0}}
  expect: {verdict: legal, cites: [2Ca]}
