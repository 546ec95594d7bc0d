- id: hf2-epic-hazard-2-succeeds
  title: A 2 succeeds
  move: {ruleset: hf2, action: epic-hazard, facts: {roll: 2, stated_success: true, stated_card_lost: false}}
  expect: {verdict: legal, cites: [16.0B], says: An epic hazard op fails}
- id: hf2-epic-hazard-1-wrecks-stack-and-site
  title: A 1 wrecks the stack and site
  move: {ruleset: hf2, action: epic-hazard, facts: {roll: 1, on_site: true, stated_card_lost: true, stated_site_destroyed: true}}
  expect: {verdict: legal, cites: [16.0B], figures: {vp: 3}, says: "Is the card decommissioned: yes, as stated"}
- id: hf2-epic-hazard-promoted-freighter-survives
  title: A promoted freighter survives
  move: {ruleset: hf2, action: epic-hazard, facts: {roll: 1, card: freighter, promoted: true, stated_card_lost: true}}
  expect: {verdict: illegal, cites: [16.0B]}
- id: hf2-epic-hazard-no-fee-avoids-it
  title: No fee avoids it
  move: {ruleset: hf2, action: epic-hazard, facts: {pays_to_skip: true}}
  expect: {verdict: illegal, cites: [16.0B]}
- id: hf2-claim-future-planet-hunt-needs-sedna
  title: Planet Hunt needs Sedna
  move: {ruleset: hf2, action: claim-future, facts: {future: planet-hunt, factory_sites: [sedna]}}
  expect: {verdict: legal, cites: [18.6B]}
- id: hf2-claim-future-beehive-ark-needs-robots-and
  title: Beehive Ark needs robots and a D site
  move: {ruleset: hf2, action: claim-future, facts: {future: beehive-ark, factory_sites: [d-site], emancipator: you}}
  expect: {verdict: legal, cites: [18.6B]}
- id: hf2-claim-future-five-colonists-are-spacefaring
  title: Five colonists are spacefaring
  move: {ruleset: hf2, action: claim-future, facts: {future: spacefaring, colonists_in_space: 5}}
  expect: {verdict: legal, cites: [18.6B]}
- id: hf2-claim-future-four-are-not
  title: Four are not
  move: {ruleset: hf2, action: claim-future, facts: {future: spacefaring, colonists_in_space: 4}}
  expect: {verdict: illegal, cites: [18.6B], figures: {colonists_in_space: 4}}
- id: hf2-claim-future-antimatter-at-tno-lab
  title: Antimatter at a TNO Lab
  move: {ruleset: hf2, action: claim-future, facts: {future: antimatter-creation, scene: tno-lab, colonist_promoted: true, colonist_specialties: [engineering], roll: 2}}
  expect: {verdict: legal, cites: [18.6B]}
- id: hf2-claim-future-two-humans-terraform
  title: Two humans terraform
  move: {ruleset: hf2, action: claim-future, facts: {future: climate-mirror-terraform, scene: promoted-bernal, humans_at_bernal: 2, atmospheric_dirtside: true}}
  expect: {verdict: legal, cites: [18.6B]}
- id: hf2-claim-future-first-star-wisp-worth-12
  title: The first Star Wisp is worth 12
  move: {ruleset: hf2, action: claim-future, facts: {future: star-wisp, sunlens_cubes: 2, factory_sites: [io, tno-site], first_star: true}}
  expect: {verdict: legal, cites: [18.6B], figures: {vp: 12}, says: "The Star Wisp Future needs a"}
- id: hf2-claim-future-three-humans-revolt-in-war
  title: Three humans revolt in War
  move: {ruleset: hf2, action: claim-future, facts: {future: revolutionary, politics: war, human_colonists: 3}}
  expect: {verdict: legal, cites: [20.5A]}
- id: hf2-claim-future-1-busts-revolt
  title: A 1 busts the revolt
  move: {ruleset: hf2, action: claim-future, facts: {future: revolutionary, politics: war, human_colonists: 3, roll: 1}}
  expect: {verdict: illegal, cites: [16.0B]}
- id: hf2-claim-future-two-recruits-make-pan-sapiens
  title: Two recruits make Pan-Sapiens
  move: {ruleset: hf2, action: claim-future, facts: {future: pan-sapiens, hostile_recruits: 2}}
  expect: {verdict: legal, cites: [20.5A]}
- id: hf2-claim-future-new-venus-takes-12-years
  title: New Venus takes 12 years
  move: {ruleset: hf2, action: claim-future, facts: {future: new-venus, factory_sites: [synodic-comet], comet.tw_thruster: true, comet.turns_since: 12}}
  expect: {verdict: legal, cites: [20.5A]}
- id: hf2-claim-future-footfall-takes-12-too
  title: Footfall takes 12 too
  move: {ruleset: hf2, action: claim-future, facts: {future: footfall, factory_sites: [synodic-comet], comet.tw_thruster: true, comet.turns_since: 12}}
  expect: {verdict: legal, cites: [20.5A]}
- id: hf2-claim-future-eleven-are-too-few
  title: Eleven are too few
  move: {ruleset: hf2, action: claim-future, facts: {future: footfall, comet.turns_since: 11}}
  expect: {verdict: illegal, cites: [20.5A]}
- id: hf2-claim-future-uplift-at-lab
  title: Uplift at a Lab
  move: {ruleset: hf2, action: claim-future, facts: {future: uplift, emancipator: you, colonist_specialties: [science], scene: bernal-lab}}
  expect: {verdict: legal, cites: [20.5A]}
- id: hf2-claim-future-von-neumann-at-factory
  title: Von Neumann at a factory
  move: {ruleset: hf2, action: claim-future, facts: {future: von-neumann, emancipator: you, scene: other-factory}}
  expect: {verdict: legal, cites: [20.5A]}
- id: hf2-claim-future-own-robots-swell-cult
  title: Own robots swell the cult
  move: {ruleset: hf2, action: claim-future, facts: {future: supreme-cult-leader, human_votes: 4, robot_votes: 2, emancipator: you}}
  expect: {verdict: legal, cites: [20.5A]}
- id: hf2-claim-future-black-hole-on-small-s
  title: A black hole on a small S site
  move: {ruleset: hf2, action: claim-future, facts: {future: mini-black-hole-creation, colonist_specialties: [science], scene: size-1-s-factory}}
  expect: {verdict: legal, cites: [21.4A]}
- id: hf2-claim-future-four-promoted-cards-fuse-protium
  title: Four promoted cards fuse protium
  move: {ruleset: hf2, action: claim-future, facts: {future: protium-fusion, colonist_specialties: [science], scene: other-site, promoted_cards: 4}}
  expect: {verdict: legal, cites: [21.4A]}
- id: hf2-claim-future-medusa-needs-all-three-specialties
  title: The Medusa needs all three specialties
  move: {ruleset: hf2, action: claim-future, facts: {future: lithium-ammonia-starship, colonist_specialties: [science, finance, engineering]}}
  expect: {verdict: legal, cites: [21.4A]}
- id: hf2-claim-future-enzmann-fully-fueled
  title: The Enzmann is fully fueled
  move: {ruleset: hf2, action: claim-future, facts: {future: enzmann-starship, colonist_specialties: [science, finance, engineering], fully_fueled: true}}
  expect: {verdict: legal, cites: [21.4A]}
- id: hf2-claim-future-mass-beam-needs-all-three
  title: Mass Beam needs all three
  move: {ruleset: hf2, action: claim-future, facts: {future: mass-beam, factory_sites: [mercury, venus, io]}}
  expect: {verdict: legal, cites: [21.4A]}
- id: hf2-claim-future-two-push-sites-are-too
  title: Two push sites are too few
  move: {ruleset: hf2, action: claim-future, facts: {future: mass-beam, factory_sites: [mercury, io]}}
  expect: {verdict: illegal, cites: [21.4A]}
- id: hf2-claim-future-daedalus-needs-both-aerostats
  title: Daedalus needs both aerostats
  move: {ruleset: hf2, action: claim-future, facts: {future: daedalus, factory_sites: [saturn-aerostat, uranus-aerostat]}}
  expect: {verdict: legal, cites: [21.4A]}
- id: hf2-claim-future-one-future-each-kind
  title: One Future of each kind
  move: {ruleset: hf2, action: claim-future, facts: {scored_same_kind: true}}
  expect: {verdict: illegal, cites: [22.0A]}
- id: hf2-end-game-one-future-ends-game-two
  title: One Future ends a game of two
  move: {ruleset: hf2, action: end-game, facts: {players: 2, futures: 1, event_since: true}}
  expect: {verdict: legal, cites: ['22.1'], figures: {trigger: 1}}
- id: hf2-end-game-not-before-next-event
  title: Not before the next event
  move: {ruleset: hf2, action: end-game, facts: {players: 2, futures: 1, event_since: false}}
  expect: {verdict: illegal, cites: ['22.1']}
- id: hf2-end-game-four-players-need-three
  title: Four players need three
  move: {ruleset: hf2, action: end-game, facts: {players: 4, futures: 2}}
  expect: {verdict: illegal, cites: ['22.1']}
- id: hf2-end-game-footfall-ends-it
  title: A Footfall ends it
  move: {ruleset: hf2, action: end-game, facts: {footfall_years: 12, event_since: true}}
  expect: {verdict: legal, cites: ['22.1']}
- id: hf2-end-game-whether-footfall-waits-open
  title: Whether a Footfall waits is open
  move: {ruleset: hf2, action: end-game, facts: {footfall_years: 12, event_since: false}}
  expect: {verdict: undecidable, cites: ['22.1']}
- id: hf2-end-game-last-election-held
  title: The last election is held
  move: {ruleset: hf2, action: end-game, facts: {final_election: false}}
  expect: {verdict: illegal, cites: ['22.2']}
- id: hf2-end-game-without-module-it-in-base
  title: Without the module it is in the base game
  move: {ruleset: hf2, action: end-game, without: [endgame], facts: {}}
  expect: {verdict: undecidable, cites: ['22.0', '14.2']}
- id: hf2-score-pieces-labs-and-stars-add
  title: Pieces, Labs and stars add up
  move: {ruleset: hf2, action: score, facts: {claim_disks: 3, cubes: 2, bernals: 1, rockets: 1, labs: 2, future_stars: [12], busted_stars: 1, heroism: true, base_vp: 10}}
  expect: {verdict: legal, cites: ['22.3'], figures: {vp: 43}, says: 'Each claim, cube, Bernal and'}
- id: hf2-score-lab-worth-4
  title: A Lab is worth 4
  move: {ruleset: hf2, action: score, facts: {labs: 1, stated_vp: 2}}
  expect: {verdict: illegal, cites: ['22.3'], figures: {vp: 4}}
- id: hf2-score-ventures-are-in-base-game
  title: Ventures are in the base game
  move: {ruleset: hf2, action: score, facts: {claim_disks: 1, base_awards: true}}
  expect: {verdict: undecidable, cites: ['22.3']}
- id: hf2-break-tie-more-wt-wins
  title: More WT wins
  move: {ruleset: hf2, action: break-tie, facts: {wt: 5, opponent_wt: 4, stated_winner: you}}
  expect: {verdict: legal, cites: [22.3A], says: A tie on VP goes}
- id: hf2-break-tie-equal-wt-open
  title: Equal WT is open
  move: {ruleset: hf2, action: break-tie, facts: {wt: 5, opponent_wt: 5}}
  expect: {verdict: undecidable, cites: [22.3A]}
- id: hf2-claim-glory-glory-comes-home-to-leo
  title: Glory comes home to LEO
  move: {ruleset: hf2, action: claim-glory, facts: {in_leo: true, card: colonist}}
  expect: {verdict: legal, cites: ['22.3']}
- id: hf2-claim-glory-not-to-bernal
  title: Not to the Bernal
  move: {ruleset: hf2, action: claim-glory, facts: {in_leo: false}}
  expect: {verdict: illegal, cites: ['22.3']}
- id: hf2-claim-venture-ventures-are-in-base-game
  title: Ventures are in the base game
  move: {ruleset: hf2, action: claim-venture, facts: {}}
  expect: {verdict: undecidable, cites: ['14.0']}
- id: hf2-claim-venture-space-tourism-too
  title: Space Tourism is too
  move: {ruleset: hf2, action: claim-venture, facts: {space_tourism: true}}
  expect: {verdict: undecidable, cites: ['16.0']}
- id: hf2-age-colonist-roll-equal-to-new-age
  title: A roll equal to the new age survives
  move: {ruleset: hf2, action: age-colonist, with: [werners-star], facts: {cause: senility-threshold, age: 2, roll: 3, stated_survives: true}}
  expect: {verdict: legal, cites: [22.4A], figures: {age: 3}, says: "Does the human survive: yes, as stated"}
- id: hf2-age-colonist-roll-below-it-kills
  title: A roll below it kills
  move: {ruleset: hf2, action: age-colonist, with: [werners-star], facts: {cause: failed-radiation-roll, age: 2, roll: 2, stated_survives: true}}
  expect: {verdict: illegal, cites: [22.4A], figures: {destination: out-of-play}}
- id: hf2-werner-operation-self-promotion-needs-less-than
  title: Self-promotion needs less than the age
  move: {ruleset: hf2, action: werner-operation, with: [werners-star], facts: {age: 3, operation: self-promotion, roll: 3, stated_success: false}}
  expect: {verdict: legal, cites: [22.4A], figures: {cost: 1, age: 3}, says: "Does the attempt succeed: no, as stated"}
- id: hf2-werner-operation-parenthood-needs-more-than-age
  title: Parenthood needs more than the age
  move: {ruleset: hf2, action: werner-operation, with: [werners-star], facts: {age: 3, operation: parenthood, roll: 3, stated_success: true}}
  expect: {verdict: illegal, cites: [22.4A], figures: {cost: 3}}
- id: hf2-werner-operation-robots-are-sterile
  title: Robots are sterile
  move: {ruleset: hf2, action: werner-operation, with: [werners-star], facts: {age: 3, operation: parenthood, card: robot-colonist}}
  expect: {verdict: illegal, cites: [22.4A]}
- id: hf2-werner-operation-newborn-stays
  title: A newborn stays
  move: {ruleset: hf2, action: werner-operation, with: [werners-star], facts: {age: 0, operation: leave-bernal}}
  expect: {verdict: illegal, cites: [22.4A]}
- id: hf2-win-werners-star-four-disks-are-young-enough
  title: Four disks are young enough
  move: {ruleset: hf2, action: win-werners-star, with: [werners-star], facts: {tw_future: true, age: 4}}
  expect: {verdict: legal, cites: [22.4B]}
- id: hf2-win-werners-star-five-are-too-old
  title: Five are too old
  move: {ruleset: hf2, action: win-werners-star, with: [werners-star], facts: {tw_future: true, age: 5}}
  expect: {verdict: illegal, cites: [22.4B]}
- id: hf2-win-werners-star-son-may-win-it
  title: The son may win it
  move: {ruleset: hf2, action: win-werners-star, with: [werners-star, interstellar], facts: {tw_future: false, son_arrived: true}}
  expect: {verdict: legal, cites: [22.4C]}
- id: hf2-win-werners-star-every-module-needed
  title: Every module is needed
  move: {ruleset: hf2, action: win-werners-star, with: [werners-star], without: [bernal], facts: {tw_future: true, age: 3}}
  expect: {verdict: illegal, cites: ['22.4']}
- id: hf2-endgame-protium-scientist-unpromoted
  title: The scientist is one of the four promoted cards
  move: {ruleset: hf2, action: claim-future, facts: {future: protium-fusion, colonist_specialties: [science], scene: other-site, promoted_cards: 4, colonist_promoted: false}}
  expect: {verdict: illegal, cites: [21.4A]}
- id: hf2-endgame-starship-of-two
  title: Two colonists are too few, though they show all three specialties
  move: {ruleset: hf2, action: claim-future, facts: {future: lithium-ammonia-starship, colonist_specialties: [science, engineering, finance], colonists_in_space: 2}}
  expect: {verdict: illegal, cites: [21.4A]}
- id: hf2-endgame-starship-of-three
  title: Three specialists are enough
  move: {ruleset: hf2, action: claim-future, facts: {future: lithium-ammonia-starship, colonist_specialties: [science, engineering, finance], colonists_in_space: 3}}
  expect: {verdict: legal, cites: [21.4A]}
- id: hf2-claim-future-just-boosted
  title: A colonist boosted this turn performs no epic hazard op
  move: {ruleset: hf2, action: claim-future, facts: {future: revolutionary, politics: war, human_colonists: 3, arrived_this_turn: true}}
  expect: {verdict: illegal, cites: [16.0A]}
- id: hf2-claim-future-comet-a-year-short
  title: The comet is a year short of Venus
  move: {ruleset: hf2, action: claim-future, facts: {future: new-venus, factory_sites: [synodic-comet], comet: {tw_thruster: true, turns_since: 11}}}
  expect: {verdict: illegal, cites: [20.5A], figures: {turns_since: 11}}
