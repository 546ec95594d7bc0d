# Model-written cases from the book.
- id: hf3-claim-glory-golden-apples-needs-no-claim-or-radiator
  title: Golden Apples needs no claim or radiator
  move: {ruleset: hf3, action: claim-glory, facts: {glory: golden-apples-of-the-sun, refinery_sites: [kreutz-sungrazer], without_radiator: true, site: {claim: opponent}}}
  expect: {verdict: legal, cites: [M1.1, G9], says: The refinery needs no radiator for}
- id: hf3-claim-glory-golden-apples-needs-sungrazer
  title: Golden Apples needs the Sungrazer
  move: {ruleset: hf3, action: claim-glory, facts: {glory: golden-apples-of-the-sun, refinery_sites: [elsewhere]}}
  expect: {verdict: illegal, cites: [M1.1]}
- id: hf3-claim-glory-involuntary-loss-does-not-count
  title: An involuntary loss does not count
  move: {ruleset: hf3, action: claim-glory, facts: {glory: golden-apples-of-the-sun, method: involuntary}}
  expect: {verdict: illegal, cites: [M1.1]}
- id: hf3-claim-glory-supports-go-too
  title: The supports go too
  move: {ruleset: hf3, action: claim-glory, facts: {glory: golden-apples-of-the-sun, supports_kept: true}}
  expect: {verdict: illegal, cites: [M1.1]}
- id: hf3-claim-glory-no-industrializing-on-busted-site
  title: No industrializing on a busted site
  move: {ruleset: hf3, action: claim-glory, facts: {glory: saving-the-earth, method: industrialize, site: {busted: true}}}
  expect: {verdict: illegal, cites: [M1.3]}
- id: hf3-claim-glory-both-hermes-sites-save-earth
  title: Both Hermes sites save the Earth
  move: {ruleset: hf3, action: claim-glory, facts: {glory: saving-the-earth, refinery_sites: [hermes-a, hermes-b], method: industrialize}}
  expect: {verdict: legal, cites: [M1.3], says: on both Hermes A and Hermes B}
- id: hf3-claim-glory-one-hermes-site-does-not
  title: One Hermes site does not
  move: {ruleset: hf3, action: claim-glory, facts: {glory: saving-the-earth, refinery_sites: [hermes-a, hermes-a]}}
  expect: {verdict: illegal, cites: [M1.3]}
- id: hf3-claim-glory-five-zones-make-diaspora
  title: Five zones make a Diaspora
  move: {ruleset: hf3, action: claim-glory, facts: {glory: outer-diaspora, colony_zones: 5}}
  expect: {verdict: legal, cites: [M1.2], says: in five different zones}
- id: hf3-claim-glory-five-colonies-in-four-zones-do-not
  title: Five colonies in four zones do not
  move: {ruleset: hf3, action: claim-glory, facts: {glory: outer-diaspora, colonies: [mars, mars, ceres, jupiter, saturn]}}
  expect: {verdict: illegal, cites: [M1.2], figures: {zones: 4}}
- id: hf3-claim-glory-only-first-gets-it
  title: Only the first gets it
  move: {ruleset: hf3, action: claim-glory, facts: {glory: outer-diaspora, opponent_first: true}}
  expect: {verdict: illegal, cites: [M1.2]}
- id: hf3-claim-glory-no-claim-on-anothers-turn
  title: No claim on another's turn
  move: {ruleset: hf3, action: claim-glory, facts: {glory: outer-diaspora, moment: opponents-turn}}
  expect: {verdict: illegal, cites: [G9]}
- id: hf3-claim-glory-cudos-comes-home-to-leo
  title: CUDOS comes home to LEO
  move: {ruleset: hf3, action: claim-glory, facts: {glory: search-for-cudos, site: {science: tno-science}, returned_to: leo}}
  expect: {verdict: legal, cites: [M1.4], says: from your TNO science site}
- id: hf3-claim-glory-cudos-takes-no-lab
  title: CUDOS takes no Lab
  move: {ruleset: hf3, action: claim-glory, facts: {glory: search-for-cudos, returned_to: your-lab}}
  expect: {verdict: illegal, cites: [M1.4]}
- id: hf3-claim-glory-cudos-needs-tno-site
  title: CUDOS needs a TNO site
  move: {ruleset: hf3, action: claim-glory, facts: {glory: search-for-cudos, site: {science: science}}}
  expect: {verdict: illegal, cites: [M1.4]}
- id: hf3-claim-glory-human-is-decommissioned
  title: The human is decommissioned
  move: {ruleset: hf3, action: claim-glory, facts: {glory: search-for-cudos, site: {science: tno-science}, returned_to: leo, decommissioned: false}}
  expect: {verdict: illegal, cites: [M1.4], remedy: {decommissioned: true}}
- id: hf3-claim-glory-bernal-cannot-do-it
  title: A Bernal cannot do it
  move: {ruleset: hf3, action: claim-glory, facts: {glory: search-for-cudos, explorer: bernal}}
  expect: {verdict: illegal, cites: [M1.4]}
- id: hf3-claim-glory-et-life-may-go-to-your-lab
  title: ET life may go to your Lab
  move: {ruleset: hf3, action: claim-glory, facts: {glory: search-for-et-life, roll: 2, returned_to: your-lab}}
  expect: {verdict: legal, cites: [M1.5], says: first to find life}
- id: hf3-claim-glory-not-to-opponents-lab
  title: Not to an opponent's Lab
  move: {ruleset: hf3, action: claim-glory, facts: {glory: search-for-et-life, returned_to: opponents-lab}}
  expect: {verdict: illegal, cites: [M1.5]}
- id: hf3-claim-glory-three-finds-no-life
  title: A three finds no life
  move: {ruleset: hf3, action: claim-glory, facts: {glory: search-for-et-life, roll: 3}}
  expect: {verdict: illegal, cites: [M1.5]}
- id: hf3-claim-glory-broken-trip-starts-again
  title: A broken trip starts again
  move: {ruleset: hf3, action: claim-glory, facts: {glory: search-for-et-life, trip_broken: true}}
  expect: {verdict: illegal, cites: [M1.5]}
- id: hf3-claim-glory-ocean-at-sites-size
  title: An ocean at the site's size
  move: {ruleset: hf3, action: claim-glory, facts: {glory: submersible-prospectors, roll: 6, site: {size: 6}, returned_to: leo}}
  expect: {verdict: legal, cites: [M1.6], says: first to find an ocean}
- id: hf3-claim-glory-no-ocean-above-it
  title: No ocean above it
  move: {ruleset: hf3, action: claim-glory, facts: {glory: submersible-prospectors, roll: 7, site: {size: 6}}}
  expect: {verdict: illegal, cites: [M1.6]}
- id: hf3-claim-glory-no-yellow-side-with-futures
  title: No yellow side with Futures
  move: {ruleset: hf3, action: claim-glory, facts: {glory: outer-diaspora, face: yellow}}
  expect: {verdict: illegal, cites: [M, A11]}
- id: hf3-claim-glory-no-yellow-glory-with-futures
  title: No yellow Glory with Futures
  move: {ruleset: hf3, action: claim-glory, facts: {glory: other-yellow-side}}
  expect: {verdict: illegal, cites: [M]}
- id: hf3-claim-glory-no-orange-side-without-futures
  title: No orange side without Futures
  move: {ruleset: hf3, action: claim-glory, without: [endgame], facts: {glory: outer-diaspora, face: orange}}
  expect: {verdict: illegal, cites: [R7]}
- id: hf3-claim-glory-yellow-side-is-not-in-book
  title: The yellow side is not in the book
  move: {ruleset: hf3, action: claim-glory, without: [endgame], facts: {glory: other-yellow-side}}
  expect: {verdict: undecidable, cites: [R7]}
- id: hf3-claim-glory-player-reads-yellow-side
  title: The player reads the yellow side
  move: {ruleset: hf3, action: claim-glory, without: [endgame], facts: {glory: yellow-side-with-return-to-earth, returned_to: leo, yellow_side_fulfilled: true}}
  expect: {verdict: legal, cites: [M1], says: A return to Earth's surface means}
- id: hf3-claim-glory-return-to-earth-ends-in-decommission
  title: A return to Earth ends in a decommission
  move: {ruleset: hf3, action: claim-glory, without: [endgame], facts: {glory: yellow-side-with-return-to-earth, decommissioned: false}}
  expect: {verdict: illegal, cites: [R7]}
- id: hf3-search-site-two-finds-life-on-any-site
  title: A two finds life on any site
  move: {ruleset: hf3, action: search-site, facts: {search_for: et-life, roll: 2, site: {claim: opponent}}}
  expect: {verdict: legal, cites: [M1.5.1], figures: {success: true, odds: 1/3}, says: a roll of 2 succeeds}
- id: hf3-search-site-six-finds-none
  title: A six finds none
  move: {ruleset: hf3, action: search-site, facts: {search_for: et-life, roll: 6}}
  expect: {verdict: legal, cites: [M1.5.1], figures: {success: false}}
- id: hf3-search-site-three-is-no-success
  title: A three is no success
  move: {ruleset: hf3, action: search-site, facts: {search_for: et-life, roll: 3, stated_success: true}}
  expect: {verdict: illegal, cites: [M1.5.1]}
- id: hf3-search-site-life-takes-one-die
  title: Life takes one die
  move: {ruleset: hf3, action: search-site, facts: {search_for: et-life, roll: 7}}
  expect: {verdict: illegal, cites: [M1.5.1]}
- id: hf3-search-site-life-needs-leaf
  title: Life needs a leaf
  move: {ruleset: hf3, action: search-site, facts: {search_for: et-life, site: {leaf: false}}}
  expect: {verdict: illegal, cites: [M1.5.1, Q1.5]}
- id: hf3-search-site-life-is-sought-once
  title: Life is sought once
  move: {ruleset: hf3, action: search-site, facts: {search_for: et-life, searched_before: true}}
  expect: {verdict: illegal, cites: [M1.5.1]}
- id: hf3-search-site-no-remote-search
  title: No remote search
  move: {ruleset: hf3, action: search-site, facts: {search_for: et-life, performer_elsewhere: true}}
  expect: {verdict: illegal, cites: [M1.5.1]}
- id: hf3-search-site-search-is-science
  title: A search is science
  move: {ruleset: hf3, action: search-site, facts: {search_for: et-life, performer: colonist, colonist_specialties: [finance]}}
  expect: {verdict: illegal, cites: [M1.5.1, I1.3]}
- id: hf3-search-site-failure-busts-nothing
  title: A failure busts nothing
  move: {ruleset: hf3, action: search-site, facts: {search_for: et-life, busts_site: true}}
  expect: {verdict: illegal, cites: [M1.5.1]}
- id: hf3-search-site-no-search-on-destroyed-site
  title: No search on a destroyed site
  move: {ruleset: hf3, action: search-site, facts: {search_for: et-life, site: {destroyed: true}}}
  expect: {verdict: illegal, cites: [P1.5.2]}
- id: hf3-search-site-ocean-is-found
  title: An ocean is found
  move: {ruleset: hf3, action: search-site, facts: {search_for: ocean, roll: 5, site: {size: 5, claim: you}, buggy_present: true}}
  expect: {verdict: legal, cites: [M1.5.1~2], figures: {success: true, odds: 5/18}, says: a roll of 5 succeeds}
- id: hf3-search-site-ocean-needs-your-claim
  title: An ocean needs your claim
  move: {ruleset: hf3, action: search-site, facts: {search_for: ocean, site: {claim: nobody}}}
  expect: {verdict: illegal, cites: [M1.5.1~2]}
- id: hf3-search-site-ocean-needs-buggy
  title: An ocean needs a buggy
  move: {ruleset: hf3, action: search-site, facts: {search_for: ocean, buggy_present: false}}
  expect: {verdict: illegal, cites: [M1.5.1~2]}
- id: hf3-search-site-ocean-needs-wave
  title: An ocean needs a wave
  move: {ruleset: hf3, action: search-site, facts: {search_for: ocean, site: {wave: false}}}
  expect: {verdict: illegal, cites: [Q1.5]}
- id: hf3-search-site-ocean-is-sought-once
  title: An ocean is sought once
  move: {ruleset: hf3, action: search-site, facts: {search_for: ocean, searched_before: true}}
  expect: {verdict: illegal, cites: [M1.5.1~2]}
- id: hf3-search-site-ocean-takes-two-dice
  title: An ocean takes two dice
  move: {ruleset: hf3, action: search-site, facts: {search_for: ocean, roll: 1}}
  expect: {verdict: illegal, cites: [M1.5.1~2]}
- id: hf3-claim-glory-golden-apples-by-free-action
  title: Golden Apples by a free action
  move: {ruleset: hf3, action: claim-glory, facts: {glory: golden-apples-of-the-sun, refinery_sites: [kreutz-sungrazer]}}
  expect: {verdict: legal, cites: [M1.1], says: whoever owns the site}
- id: hf3-claim-glory-hermes-needs-no-radiator
  title: Hermes needs no radiator
  move: {ruleset: hf3, action: claim-glory, facts: {glory: saving-the-earth, refinery_sites: [hermes-a, hermes-b], without_radiator: true}}
  expect: {verdict: legal, cites: [M1.3], says: The refinery needs no radiator for}
- id: hf3-search-site-busted-site-can-be-searched
  title: A busted site can be searched
  move: {ruleset: hf3, action: search-site, facts: {search_for: et-life, site: {busted: true}}}
  expect: {verdict: legal, cites: [M1.5.1, I9.1]}
- id: hf3-claim-glory-no-colonist-explores-without-colonists
  title: No Colonist explores without Colonists
  move: {ruleset: hf3, action: claim-glory, without: [colonist], facts: {glory: search-for-et-life, returned_to: leo, explorer: human-colonist}}
  expect: {verdict: illegal, cites: [R4]}
- id: hf3-search-site-claimed-find-needs-its-roll
  title: A claimed find needs its roll
  move: {ruleset: hf3, action: search-site, facts: {search_for: et-life, stated_success: true}}
  expect: {verdict: needs-facts, cites: [M1.5.1], asks: roll}
- id: hf3-search-site-yellow-side-may-have-other-searches
  title: The yellow side may have other searches
  move: {ruleset: hf3, action: search-site, without: [endgame], facts: {search_for: et-life, roll: 2}}
  expect: {verdict: undecidable, cites: [R7]}
- id: hf3-corner-ocean-odds
  title: An Ocean Search on size 6 succeeds 15 times in 36
  move: {ruleset: hf3, action: search-site, facts: {search_for: ocean, site: {claim: you, size: 6}, buggy_present: true}}
  expect: {verdict: legal, cites: [M1.5.1~2], figures: {odds: 5/12}}
- id: hf3-corner-cudos-by-crew
  title: The Crew finds CUDOS with no Colonists in the game
  move: {ruleset: hf3, action: claim-glory, without: [colonist], facts: {glory: search-for-cudos, site: {science: tno-science}, explorer: crew, returned_to: leo}}
  expect: {verdict: legal, cites: [M1.4]}
- id: hf3-corner-ocean-by-crew
  title: The Crew brings an ocean's news home with no Colonists in the game
  move: {ruleset: hf3, action: claim-glory, without: [colonist], facts: {glory: submersible-prospectors, explorer: crew, returned_to: leo}}
  expect: {verdict: legal, cites: [M1.6]}
- id: hf3-r1-16
  title: The finder of ET life may retire at a Lab
  move:
    ruleset: hf3
    action: claim-glory
    facts: {glory: search-for-et-life, explorer: human-colonist, returned_to: your-lab,
      decommissioned: true}
  expect: {verdict: legal, cites: [M1.5]}
- id: hf3-r2-31
  title: An Ocean Search needs the searcher's own claim
  move:
    ruleset: hf3
    action: search-site
    facts: {player: red, search_for: ocean, site: {claim: opponent, wave: true, size: 8}, buggy_present: true, searched_before: false, performer: crew}
  expect: {verdict: illegal, cites: [M1.5.1~2|M1.6]}
- id: hf3-r3-29
  title: No Ocean Search on a rival's claim
  move:
    ruleset: hf3
    action: search-site
    facts: {search_for: ocean, buggy_present: true, site: {size: 8, wave: true, claim: opponent}}
  expect: {verdict: illegal, cites: [M1.5.1~2|M1.6]}
- id: hf3-search-named-site
  title: A site's name suggests its size for an Ocean Search
  move: {ruleset: hf3, action: search-site, facts: {search_for: ocean, buggy_present: true, roll: 5, site: {name: Ceres, claim: you}}}
  expect: {verdict: undecidable, cites: [B21]}
- id: hf3-glory-zones-beat-total
  title: The colonies beat a claim of five zones
  move: {ruleset: hf3, action: claim-glory, facts: {glory: outer-diaspora, colony_zones: 5, colonies: [mars, mars, ceres, venus, earth]}}
  expect: {verdict: illegal, cites: [M1.2]}
- id: hf3-glory-in-combat
  title: No Glory is claimed in combat
  move: {ruleset: hf3, action: claim-glory, facts: {glory: outer-diaspora, colony_zones: 5, moment: during-combat}}
  expect: {verdict: illegal, cites: [J2.10]}
