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
