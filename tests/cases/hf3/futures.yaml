# Model-written cases from the book.
- id: hf3-claim-future-fulfilled-future-scores-anywhere
  title: A fulfilled Future scores anywhere
  move: {ruleset: hf3, action: claim-future, facts: {future: conditions-not-in-dispute, future_card_there: false}}
  expect: {verdict: legal, cites: [P1.3, P1.1, P2], says: With no Epic Hazard to perform}
- id: hf3-claim-future-it-must-be-promoted
  title: It must be promoted
  move: {ruleset: hf3, action: claim-future, facts: {future: conditions-not-in-dispute, promoted: false}}
  expect: {verdict: illegal, cites: [P1.1]}
- id: hf3-claim-future-freighter-must-be-operational
  title: A Freighter must be operational
  move: {ruleset: hf3, action: claim-future, facts: {future: planet-hunt, non_operational: true}}
  expect: {verdict: illegal, cites: [P1.1]}
- id: hf3-claim-future-colonist-need-not-be
  title: A Colonist need not be
  move: {ruleset: hf3, action: claim-future, facts: {future: neo-mines, neo_claims: 3, non_operational: true}}
  expect: {verdict: legal, cites: [P1.1, P2.2], says: A Colonist's Future can be used}
- id: hf3-claim-future-nothing-is-borrowed
  title: Nothing is borrowed
  move: {ruleset: hf3, action: claim-future, facts: {future: conditions-not-in-dispute, borrowed: true}}
  expect: {verdict: illegal, cites: [P1.2]}
- id: hf3-claim-future-scoring-is-not-put-off
  title: Scoring is not put off
  move: {ruleset: hf3, action: claim-future, facts: {future: conditions-not-in-dispute, postponed: true}}
  expect: {verdict: illegal, cites: [P1.3]}
- id: hf3-claim-future-best-star-is-taken
  title: The best Star is taken
  move: {ruleset: hf3, action: claim-future, facts: {future: conditions-not-in-dispute, highest_star: false}}
  expect: {verdict: illegal, cites: [P1.3]}
- id: hf3-claim-future-it-takes-disk
  title: It takes a disk
  move: {ruleset: hf3, action: claim-future, facts: {future: conditions-not-in-dispute, disk_at_hand: false}}
  expect: {verdict: illegal, cites: [P1.3, I9.2]}
- id: hf3-claim-future-four-stars-at-most
  title: Four Stars at most
  move: {ruleset: hf3, action: claim-future, facts: {future: conditions-not-in-dispute, stars_left: 0}}
  expect: {verdict: illegal, cites: [P1.3.1]}
- id: hf3-claim-future-one-of-each-kind
  title: One of each kind
  move: {ruleset: hf3, action: claim-future, facts: {future: conditions-not-in-dispute, scored_same_kind: true}}
  expect: {verdict: illegal, cites: [P1.3.2]}
- id: hf3-claim-future-lost-progress-is-gone
  title: Lost progress is gone
  move: {ruleset: hf3, action: claim-future, facts: {future: conditions-not-in-dispute, progress_interrupted: true}}
  expect: {verdict: illegal, cites: [P1.6.1]}
- id: hf3-claim-future-none-without-endgame
  title: None without the Endgame
  move: {ruleset: hf3, action: claim-future, without: [endgame], facts: {future: conditions-not-in-dispute}}
  expect: {verdict: illegal, cites: [R7]}
- id: hf3-claim-future-none-without-freighters
  title: None without Freighters
  move: {ruleset: hf3, action: claim-future, without: [freighter], facts: {future: planet-hunt}}
  expect: {verdict: illegal, cites: [R2]}
- id: hf3-claim-future-no-spacefaring-without-bernals
  title: No Spacefaring without Bernals
  move: {ruleset: hf3, action: claim-future, without: [bernal], facts: {future: spacefaring}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-claim-future-none-without-colonists
  title: None without Colonists
  move: {ruleset: hf3, action: claim-future, without: [colonist], facts: {future: seti}}
  expect: {verdict: illegal, cites: [R4]}
- id: hf3-claim-future-none-without-gw-thrusters
  title: None without GW Thrusters
  move: {ruleset: hf3, action: claim-future, without: [gw-thruster], facts: {future: mass-beam}}
  expect: {verdict: illegal, cites: [R5]}
- id: hf3-claim-future-antimatter-takes-two-rolls
  title: Antimatter takes two rolls
  move: {ruleset: hf3, action: claim-future, facts: {future: antimatter-creation, future_card_there: true, site: {science: science, factory: you}, roll: 6, second_roll: 6, rolls_made: 2}}
  expect: {verdict: legal, cites: [P2.1], figures: {odds: 1/36}, says: so a 6 succeeds}
- id: hf3-claim-future-both-must-succeed
  title: Both must succeed
  move: {ruleset: hf3, action: claim-future, facts: {future: antimatter-creation, site: {science: tno-science, factory: you}, roll: 6, second_roll: 1}}
  expect: {verdict: illegal, cites: [P1.4, P2.1], figures: {odds: 25/36}}
- id: hf3-claim-future-one-roll-is-too-few
  title: One roll is too few
  move: {ruleset: hf3, action: claim-future, facts: {future: antimatter-creation, rolls_made: 1}}
  expect: {verdict: illegal, cites: [P2.1]}
- id: hf3-claim-future-crew-makes-no-antimatter
  title: Crew makes no antimatter
  move: {ruleset: hf3, action: claim-future, facts: {future: antimatter-creation, performer: crew}}
  expect: {verdict: illegal, cites: [P2.1]}
- id: hf3-claim-future-antimatter-needs-science-site
  title: Antimatter needs a science site
  move: {ruleset: hf3, action: claim-future, facts: {future: antimatter-creation, site: {science: none}}}
  expect: {verdict: illegal, cites: [P2.1]}
- id: hf3-claim-future-beanstalk-with-tourism
  title: Beanstalk with Tourism
  move: {ruleset: hf3, action: claim-future, facts: {future: beanstalk, factory_sites: [pluto, charon], ventures: [space-tourism]}}
  expect: {verdict: legal, cites: [P2.1], says: your disk goes on the best free Star}
- id: hf3-claim-future-beanstalk-needs-charon
  title: Beanstalk needs Charon
  move: {ruleset: hf3, action: claim-future, facts: {future: beanstalk, factory_sites: [pluto]}}
  expect: {verdict: illegal, cites: [P2.1]}
- id: hf3-claim-future-beanstalk-takes-no-pharmacy
  title: Beanstalk takes no Pharmacy
  move: {ruleset: hf3, action: claim-future, facts: {future: beanstalk, ventures: [space-pharmacy]}}
  expect: {verdict: illegal, cites: [P2.1]}
- id: hf3-claim-future-beehive-ark-on-d-site
  title: Beehive Ark on a D site
  move: {ruleset: hf3, action: claim-future, facts: {future: beehive-ark, future_card_there: true, site: {spectral_type: D, factory: you}}}
  expect: {verdict: legal, cites: [P2.1]}
- id: hf3-claim-future-beehive-ark-on-no-other
  title: Beehive Ark on no other
  move: {ruleset: hf3, action: claim-future, facts: {future: beehive-ark, site: {spectral_type: C}}}
  expect: {verdict: illegal, cites: [P2.1]}
- id: hf3-claim-future-beehive-ark-needs-free-robot
  title: Beehive Ark needs a free robot
  move: {ruleset: hf3, action: claim-future, facts: {future: beehive-ark, by_named_card: false}}
  expect: {verdict: illegal, cites: [P2.1]}
- id: hf3-claim-future-arks-factory-goes
  title: The Ark's factory goes
  move: {ruleset: hf3, action: claim-future, facts: {future: beehive-ark, pieces_kept: true}}
  expect: {verdict: illegal, cites: [P2.1]}
- id: hf3-claim-future-climate-mirror-with-two-humans
  title: Climate Mirror with two humans
  move: {ruleset: hf3, action: claim-future, facts: {future: climate-mirror-terraform, future_card_there: true, bernal_promoted: true, humans_at_bernal: 2, atmospheric_dirtside: true}}
  expect: {verdict: legal, cites: [P2.1]}
- id: hf3-claim-future-climate-mirror-with-one
  title: Climate Mirror with one
  move: {ruleset: hf3, action: claim-future, facts: {future: climate-mirror-terraform, humans_at_bernal: 1}}
  expect: {verdict: illegal, cites: [P2.1]}
- id: hf3-claim-future-climate-mirror-needs-air
  title: Climate Mirror needs air
  move: {ruleset: hf3, action: claim-future, facts: {future: climate-mirror-terraform, atmospheric_dirtside: false}}
  expect: {verdict: illegal, cites: [P2.1, Q1.1]}
- id: hf3-claim-future-climate-mirror-needs-promoted-bernal
  title: Climate Mirror needs a promoted Bernal
  move: {ruleset: hf3, action: claim-future, facts: {future: climate-mirror-terraform, bernal_promoted: false}}
  expect: {verdict: illegal, cites: [P2.1]}
- id: hf3-claim-future-planet-hunt-on-sedna
  title: Planet Hunt on Sedna
  move: {ruleset: hf3, action: claim-future, facts: {future: planet-hunt, factory_sites: [sedna]}}
  expect: {verdict: legal, cites: [P2.1]}
- id: hf3-claim-future-spacefaring-at-ten
  title: Spacefaring at ten
  move: {ruleset: hf3, action: claim-future, facts: {future: spacefaring, dirtside_hydration: 10}}
  expect: {verdict: legal, cites: [P2.1]}
- id: hf3-claim-future-spacefaring-at-nine
  title: Spacefaring at nine
  move: {ruleset: hf3, action: claim-future, facts: {future: spacefaring, dirtside_hydration: 9}}
  expect: {verdict: illegal, cites: [P2.1]}
- id: hf3-claim-future-star-wisp-with-all-three
  title: Star Wisp with all three
  move: {ruleset: hf3, action: claim-future, facts: {future: star-wisp, cube_at_sunlens: true, factory_sites: [io, tno-science-site]}}
  expect: {verdict: legal, cites: [P2.1]}
- id: hf3-claim-future-star-wisp-needs-push-factory
  title: Star Wisp needs a push factory
  move: {ruleset: hf3, action: claim-future, facts: {future: star-wisp, factory_sites: [tno-science-site]}}
  expect: {verdict: illegal, cites: [P2.1]}
- id: hf3-claim-future-artificial-consciousness-redeems-star
  title: Artificial Consciousness redeems a Star
  move: {ruleset: hf3, action: claim-future, facts: {future: artificial-consciousness, busted_stars: 1, stars_left: 0, site: {science: tno-science, factory: you}, roll: 2}}
  expect: {verdict: legal, cites: [P2.2], figures: {odds: 5/6}, says: 'A TNO Lab, two comet claims'}
- id: hf3-claim-future-it-takes-no-free-star
  title: It takes no free Star
  move: {ruleset: hf3, action: claim-future, facts: {future: artificial-consciousness, busted_stars: 0}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-footfall-is-announced
  title: Footfall is announced
  move: {ruleset: hf3, action: claim-future, facts: {future: footfall, comet: {announcing: true}, site: {synodic_comet: true, factory: you}}}
  expect: {verdict: legal, cites: [P2.2], says: Giving up a purple GW Thruster}
- id: hf3-claim-future-footfall-needs-comet
  title: Footfall needs a comet
  move: {ruleset: hf3, action: claim-future, facts: {future: footfall, comet: {announcing: true}, site: {synodic_comet: false}}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-footfall-needs-purple-thruster
  title: Footfall needs a purple thruster
  move: {ruleset: hf3, action: claim-future, facts: {future: footfall, comet: {tw_thruster: false}}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-footfall-starts-war
  title: Footfall starts a War
  move: {ruleset: hf3, action: claim-future, facts: {future: footfall, comet: {moves_to_war: false}}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-one-footfall-at-time
  title: One Footfall at a time
  move: {ruleset: hf3, action: claim-future, facts: {future: footfall, comet: {announcing: true, attempt_under_way: true}}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-footfall-fails-with-its-factory
  title: Footfall fails with its factory
  move: {ruleset: hf3, action: claim-future, facts: {future: footfall, comet: {announcing: false, factory_removed: true}}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-footfalls-scoring-is-open
  title: Footfall's scoring is open
  move: {ruleset: hf3, action: claim-future, facts: {future: footfall, comet: {announcing: false, turns_since: 12}}}
  expect: {verdict: undecidable, cites: [P2.2]}
- id: hf3-claim-future-new-venus-on-twelfth-turn
  title: New Venus on the twelfth turn
  move: {ruleset: hf3, action: claim-future, facts: {future: new-venus, comet: {announcing: false, turns_since: 12}}}
  expect: {verdict: legal, cites: [P2.2], says: 'The comet is destroyed, and the'}
- id: hf3-claim-future-new-venus-on-eleventh
  title: New Venus on the eleventh
  move: {ruleset: hf3, action: claim-future, facts: {future: new-venus, comet: {announcing: false, turns_since: 11}}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-new-venus-on-thirteenth
  title: New Venus on the thirteenth
  move: {ruleset: hf3, action: claim-future, facts: {future: new-venus, comet: {announcing: false, turns_since: 13}}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-new-venus-without-its-factory-is-open
  title: New Venus without its factory is open
  move: {ruleset: hf3, action: claim-future, facts: {future: new-venus, comet: {announcing: false, turns_since: 12, factory_removed: true}}}
  expect: {verdict: undecidable, cites: [P2.2]}
- id: hf3-claim-future-neo-mines-counts-small-inner-claims
  title: NEO Mines counts small inner claims
  move: {ruleset: hf3, action: claim-future, facts: {future: neo-mines, claims: [{size: 1, zone: mars}, {size: 1, zone: venus}, {size: 1, zone: ceres}, {size: 2, zone: earth}]}}
  expect: {verdict: illegal, cites: [P2.2], figures: {neo_claims: 2}}
- id: hf3-claim-future-pan-sapiens-with-two-recruits
  title: Pan-Sapiens with two recruits
  move: {ruleset: hf3, action: claim-future, facts: {future: pan-sapiens, charisma_recruits: 2}}
  expect: {verdict: legal, cites: [P2.2], says: your disk goes on the best free Star}
- id: hf3-claim-future-pan-sapiens-with-one
  title: Pan-Sapiens with one
  move: {ruleset: hf3, action: claim-future, facts: {future: pan-sapiens, charisma_recruits: 1}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-revolution-with-three-in-war
  title: Revolution with three in War
  move: {ruleset: hf3, action: claim-future, facts: {future: revolution, politics: war, human_colonists: 3}}
  expect: {verdict: legal, cites: [P2.2]}
- id: hf3-claim-future-revolution-with-two
  title: Revolution with two
  move: {ruleset: hf3, action: claim-future, facts: {future: revolution, human_colonists: 2}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-revolution-in-anarchy
  title: Revolution in Anarchy
  move: {ruleset: hf3, action: claim-future, facts: {future: revolution, politics: anarchy}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-seti-in-both-camps
  title: SETI in both camps
  move: {ruleset: hf3, action: claim-future, facts: {future: seti, factory_sites: [trojan-camp, greek-camp]}}
  expect: {verdict: legal, cites: [P2.2]}
- id: hf3-claim-future-seti-in-one
  title: SETI in one
  move: {ruleset: hf3, action: claim-future, facts: {future: seti, factory_sites: [greek-camp, greek-camp]}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-cult-leader-with-most-votes
  title: A Cult Leader with most votes
  move: {ruleset: hf3, action: claim-future, facts: {future: supreme-cult-leader, politics: anarchy, votes: 3, opponent_votes: 2}}
  expect: {verdict: legal, cites: [P2.2]}
- id: hf3-claim-future-cult-leader-level-on-votes
  title: A Cult Leader level on votes
  move: {ruleset: hf3, action: claim-future, facts: {future: supreme-cult-leader, votes: 2, opponent_votes: 2}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-cult-leader-in-war
  title: A Cult Leader in War
  move: {ruleset: hf3, action: claim-future, facts: {future: supreme-cult-leader, politics: war}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-time-vault-at-neptune
  title: Time Vault at Neptune
  move: {ruleset: hf3, action: claim-future, facts: {future: time-vault, neptune_dirtside: true}}
  expect: {verdict: legal, cites: [P2.2]}
- id: hf3-claim-future-time-vault-is-not-for-crew
  title: Time Vault is not for the Crew
  move: {ruleset: hf3, action: claim-future, facts: {future: time-vault, performer: crew}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-uplift-by-crew
  title: Uplift by the Crew
  move: {ruleset: hf3, action: claim-future, facts: {future: uplift, future_card_there: true, emancipator: you, performer: crew, lab: {kind: factory, science: tno-science}}}
  expect: {verdict: legal, cites: [P2.2], figures: {odds: 5/6}}
- id: hf3-claim-future-uplift-needs-emancipator
  title: Uplift needs the Emancipator
  move: {ruleset: hf3, action: claim-future, facts: {future: uplift, emancipator: opponent}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-uplift-needs-science
  title: Uplift needs science
  move: {ruleset: hf3, action: claim-future, facts: {future: uplift, performer: colonist, colonist_specialties: [finance]}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-uplift-borrows-no-lab
  title: Uplift borrows no Lab
  move: {ruleset: hf3, action: claim-future, facts: {future: uplift, lab: {owner: opponent}}}
  expect: {verdict: illegal, cites: [P1.2]}
- id: hf3-claim-future-von-neumann-with-two-robots
  title: Von Neumann with two robots
  move: {ruleset: hf3, action: claim-future, facts: {future: von-neumann, future_card_there: true, emancipated_robots: 2, site: {factory: you}}}
  expect: {verdict: legal, cites: [P2.2]}
- id: hf3-claim-future-von-neumann-with-one
  title: Von Neumann with one
  move: {ruleset: hf3, action: claim-future, facts: {future: von-neumann, emancipated_robots: 1}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-daedalus-with-all-three
  title: Daedalus with all three
  move: {ruleset: hf3, action: claim-future, facts: {future: daedalus, factory_sites: [saturn-aerostat, uranus-aerostat, tno-science-site]}}
  expect: {verdict: legal, cites: [P2.3], says: your disk goes on the best free Star}
- id: hf3-claim-future-daedalus-needs-tno-factory
  title: Daedalus needs a TNO factory
  move: {ruleset: hf3, action: claim-future, facts: {future: daedalus, factory_sites: [saturn-aerostat, uranus-aerostat]}}
  expect: {verdict: illegal, cites: [P2.3]}
- id: hf3-claim-future-starship-leaves
  title: A starship leaves
  move: {ruleset: hf3, action: claim-future, facts: {future: enzmann-starship, starship: {colonists: [science-and-engineering, science, finance], isotope_mass: 8}, roll: 2}}
  expect: {verdict: legal, cites: [P2.3]}
- id: hf3-claim-future-colonist-fills-one-post
  title: A Colonist fills one post
  move: {ruleset: hf3, action: claim-future, facts: {future: enzmann-starship, starship: {colonists: [science-and-engineering, finance, finance]}}}
  expect: {verdict: illegal, cites: [P2.3]}
- id: hf3-claim-future-seven-isotope-is-too-little
  title: Seven isotope is too little
  move: {ruleset: hf3, action: claim-future, facts: {future: lithiated-ammonia-ice-starship, starship: {isotope_mass: 7}}}
  expect: {verdict: illegal, cites: [P2.3]}
- id: hf3-claim-future-starship-is-rocket
  title: A starship is a Rocket
  move: {ruleset: hf3, action: claim-future, facts: {future: enzmann-starship, starship: {craft: bernal}}}
  expect: {verdict: illegal, cites: [P2.3]}
- id: hf3-claim-future-its-roll-is-not-bought-off
  title: Its roll is not bought off
  move: {ruleset: hf3, action: claim-future, facts: {future: enzmann-starship, pays_to_skip: true}}
  expect: {verdict: illegal, cites: [P2.3]}
- id: hf3-claim-future-one-wrecks-it
  title: A one wrecks it
  move: {ruleset: hf3, action: claim-future, facts: {future: enzmann-starship, roll: 1}}
  expect: {verdict: illegal, cites: [P2.3, H6.1]}
- id: hf3-claim-future-its-colonists-go-to-your-hand
  title: Its Colonists go to your hand
  move: {ruleset: hf3, action: claim-future, facts: {future: enzmann-starship, starship: {colonists_to_deck: true}}}
  expect: {verdict: illegal, cites: [P2.3]}
- id: hf3-claim-future-fusion-candle-with-two-colonies
  title: Fusion Candle with two colonies
  move: {ruleset: hf3, action: claim-future, facts: {future: fusion-candle, future_card_there: true, aerostat: neptune-aerostat, colonies_at_planet: 2}}
  expect: {verdict: legal, cites: [P2.3]}
- id: hf3-claim-future-fusion-candle-with-one
  title: Fusion Candle with one
  move: {ruleset: hf3, action: claim-future, facts: {future: fusion-candle, colonies_at_planet: 1}}
  expect: {verdict: illegal, cites: [P2.3]}
- id: hf3-claim-future-fusion-candle-burns-its-card
  title: Fusion Candle burns its card
  move: {ruleset: hf3, action: claim-future, facts: {future: fusion-candle, pieces_kept: true}}
  expect: {verdict: illegal, cites: [P2.3]}
- id: hf3-claim-future-mass-beam-on-three-worlds
  title: Mass Beam on three worlds
  move: {ruleset: hf3, action: claim-future, facts: {future: mass-beam, factory_sites: [mercury, venus, io]}}
  expect: {verdict: legal, cites: [P2.3]}
- id: hf3-claim-future-mass-beam-on-two
  title: Mass Beam on two
  move: {ruleset: hf3, action: claim-future, facts: {future: mass-beam, factory_sites: [mercury, mercury, io]}}
  expect: {verdict: illegal, cites: [P2.3]}
- id: hf3-claim-future-black-hole-on-small-s-site
  title: A Black Hole on a small S site
  move: {ruleset: hf3, action: claim-future, facts: {future: mini-black-hole-creation, future_card_there: true, site: {size: 1, spectral_type: S}, promoted_scientist: true}}
  expect: {verdict: legal, cites: [P2.3]}
- id: hf3-claim-future-black-hole-on-size-two
  title: A Black Hole on size two
  move: {ruleset: hf3, action: claim-future, facts: {future: mini-black-hole-creation, site: {size: 2}}}
  expect: {verdict: illegal, cites: [P2.3]}
- id: hf3-claim-future-protium-with-four-cards
  title: Protium with four cards
  move: {ruleset: hf3, action: claim-future, facts: {future: protium-fusion, future_card_there: true, promoted_cards: 4, promoted_scientist: true}}
  expect: {verdict: legal, cites: [P2.3]}
- id: hf3-claim-future-protium-with-three
  title: Protium with three
  move: {ruleset: hf3, action: claim-future, facts: {future: protium-fusion, promoted_cards: 3}}
  expect: {verdict: illegal, cites: [P2.3]}
- id: hf3-claim-future-protiums-card-must-be-there
  title: Protium's card must be there
  move: {ruleset: hf3, action: claim-future, facts: {future: protium-fusion, future_card_there: false}}
  expect: {verdict: illegal, cites: [P1.4.2]}
- id: hf3-fail-future-failed-roll-busts-star
  title: A failed roll busts a Star
  move: {ruleset: hf3, action: fail-future, facts: {setback: epic-hazard-failed, stated_star_busted: true, piece: bernal, piece_survives: true}}
  expect: {verdict: legal, cites: [P1.3.3, P1.5.2], says: This busts a Future Star}
- id: hf3-fail-future-crashed-starship-busts-none
  title: A crashed starship busts none
  move: {ruleset: hf3, action: fail-future, facts: {setback: starship-crashed, stated_star_busted: true}}
  expect: {verdict: illegal, cites: [P1.3.3]}
- id: hf3-fail-future-dead-cult-leader-loses-star
  title: A dead Cult Leader loses the Star
  move: {ruleset: hf3, action: fail-future, facts: {setback: josephson-implants-decommissioned-after-scoring}}
  expect: {verdict: legal, cites: [P2.2], figures: {star_busted: true}}
- id: hf3-fail-future-recruited-one-does-not
  title: A recruited one does not
  move: {ruleset: hf3, action: fail-future, facts: {setback: josephson-implants-recruited-after-scoring}}
  expect: {verdict: legal, cites: [P2.2], figures: {star_busted: false}, says: A Hostile Recruit of the Josephson}
- id: hf3-fail-future-lost-card-only-resets
  title: A lost card only resets
  move: {ruleset: hf3, action: fail-future, facts: {setback: card-lost-before-scoring}}
  expect: {verdict: legal, cites: [P1.6.1], says: Losing the card before scoring only}
- id: hf3-fail-future-heavy-radiator-does-not-flip
  title: A heavy radiator does not flip
  move: {ruleset: hf3, action: fail-future, facts: {setback: epic-hazard-failed, piece: heavy-radiator-on-the-space, piece_survives: true}}
  expect: {verdict: illegal, cites: [P1.5.2]}
- id: hf3-fail-future-failed-consciousness-kills-everywhere
  title: A failed Consciousness kills everywhere
  move: {ruleset: hf3, action: fail-future, facts: {setback: artificial-consciousness-failed, piece: human-card-or-colony-elsewhere, piece_survives: true}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-fail-future-site-is-destroyed
  title: The site is destroyed
  move: {ruleset: hf3, action: fail-future, facts: {setback: epic-hazard-failed, site_survives: true}}
  expect: {verdict: illegal, cites: [P1.5.2]}
- id: hf3-claim-future-cards-place-is-asked
  title: The card's place is asked
  move: {ruleset: hf3, action: claim-future, facts: {future: mini-black-hole-creation, site: {size: 1, spectral_type: S}, promoted_scientist: true}}
  expect: {verdict: needs-facts, cites: [P1.4.2], asks: future_card_there}
- id: hf3-claim-future-one-good-roll-is-not-yet-antimatter
  title: One good roll is not yet Antimatter
  move: {ruleset: hf3, action: claim-future, facts: {future: antimatter-creation, future_card_there: true, site: {science: science, factory: you}, roll: 6}}
  expect: {verdict: needs-facts, cites: [P1.5], asks: second_roll}
- id: hf3-claim-future-bad-second-roll-alone-sinks-antimatter
  title: A bad second roll alone sinks Antimatter
  move: {ruleset: hf3, action: claim-future, facts: {future: antimatter-creation, future_card_there: true, site: {science: science, factory: you}, second_roll: 1}}
  expect: {verdict: illegal, cites: [P1.5]}
- id: hf3-claim-future-specialties-given-are-performing-colonists
  title: The specialties given are the performing Colonist's
  move: {ruleset: hf3, action: claim-future, facts: {future: antimatter-creation, future_card_there: true, site: {science: science, factory: you}, colonist_specialties: [science]}}
  expect: {verdict: illegal, cites: [P2.1]}
- id: hf3-claim-future-colonists-own-epic-hazard-is-extra-operation
  title: A Colonist's own Epic Hazard is an extra operation
  move: {ruleset: hf3, action: claim-future, facts: {future: time-vault, neptune_dirtside: true, wt: 0}}
  expect: {verdict: illegal, cites: [I1.5], figures: {surcharge: 1}}
- id: hf3-claim-future-no-antimatter-without-colonists
  title: No Antimatter without Colonists
  move: {ruleset: hf3, action: claim-future, without: [colonist], facts: {future: antimatter-creation, future_card_there: true, site: {science: science, factory: you}}}
  expect: {verdict: illegal, cites: [R4]}
- id: hf3-claim-future-no-starship-without-colonists
  title: No starship without Colonists
  move: {ruleset: hf3, action: claim-future, without: [colonist], facts: {future: enzmann-starship}}
  expect: {verdict: illegal, cites: [R4]}
- id: hf3-claim-future-no-comet-moves-without-gw-thrusters
  title: No comet moves without GW Thrusters
  move: {ruleset: hf3, action: claim-future, without: [gw-thruster], facts: {future: footfall, comet: {announcing: true}, site: {synodic_comet: true, factory: you}}}
  expect: {verdict: illegal, cites: [R5]}
- id: hf3-claim-future-comet-is-announced-on-your-own-turn
  title: A comet is announced on your own turn
  move: {ruleset: hf3, action: claim-future, facts: {future: new-venus, comet: {announcing: true}, moment: opponents-turn, site: {synodic_comet: true, factory: you}}}
  expect: {verdict: illegal, cites: [G, P2.2]}
- id: hf3-claim-future-new-venus-is-not-scored-from-another-site
  title: New Venus is not scored from another site
  move: {ruleset: hf3, action: claim-future, facts: {future: new-venus, comet: {announcing: false, turns_since: 12}, site: {synodic_comet: false}}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-pan-sapiens-recruits-nobody-in-war
  title: Pan-Sapiens recruits nobody in War
  move: {ruleset: hf3, action: claim-future, facts: {future: pan-sapiens, charisma_recruits: 2, politics: war}}
  expect: {verdict: illegal, cites: [P2.2, I5.3]}
- id: hf3-claim-future-pan-sapiens-recruits-nobody-from-afar
  title: Pan-Sapiens recruits nobody from afar
  move: {ruleset: hf3, action: claim-future, facts: {future: pan-sapiens, charisma_recruits: 2, future_card_there: false}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-pan-sapiens-needs-its-roll-to-succeed
  title: Pan-Sapiens needs its roll to succeed
  move: {ruleset: hf3, action: claim-future, facts: {future: pan-sapiens, charisma_recruits: 2, roll: 5}}
  expect: {verdict: illegal, cites: [P1.5]}
- id: hf3-claim-future-starships-card-must-be-aboard
  title: A starship's card must be aboard
  move: {ruleset: hf3, action: claim-future, facts: {future: enzmann-starship, future_card_there: false, starship: {isotope_mass: 8, colonists: [science, engineering, finance]}}}
  expect: {verdict: illegal, cites: [P2.3]}
- id: hf3-claim-future-unpromoted-bernal-is-no-lab-for-uplift
  title: An unpromoted Bernal is no Lab for Uplift
  move: {ruleset: hf3, action: claim-future, facts: {future: uplift, emancipator: you, future_card_there: true, lab: {kind: bernal, science: science}, bernal_promoted: false}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-tno-dirtside-improves-uplift
  title: A TNO Dirtside improves Uplift
  move: {ruleset: hf3, action: claim-future, facts: {future: uplift, emancipator: you, future_card_there: true, lab: {kind: bernal, science: tno-science}, roll: 3}}
  expect: {verdict: legal, cites: [P1.5.1]}
- id: hf3-claim-future-listed-tno-factory-improves-odds
  title: A listed TNO factory improves the odds
  move: {ruleset: hf3, action: claim-future, facts: {future: protium-fusion, promoted_cards: 4, promoted_scientist: true, future_card_there: true, factory_sites: [tno-science-site], roll: 3}}
  expect: {verdict: legal, cites: [P1.5.1]}
- id: hf3-claim-future-no-beehive-ark-before-emancipation
  title: No Beehive Ark before emancipation
  move: {ruleset: hf3, action: claim-future, facts: {future: beehive-ark, emancipator: nobody}}
  expect: {verdict: illegal, cites: [P2.1]}
- id: hf3-claim-future-no-von-neumann-before-emancipation
  title: No Von Neumann before emancipation
  move: {ruleset: hf3, action: claim-future, facts: {future: von-neumann, emancipator: nobody}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-claim-future-unnamed-futures-roll-is-checked
  title: An unnamed Future's roll is checked
  move: {ruleset: hf3, action: claim-future, facts: {future: conditions-not-in-dispute, future_card_there: true, roll: 3}}
  expect: {verdict: illegal, cites: [P1.5], says: so a 3 fails}
- id: hf3-claim-future-free-star-is-taken-in-last-rounds
  title: A free Star is taken in the last rounds
  move: {ruleset: hf3, action: claim-future, facts: {future: spacefaring, dirtside_hydration: 10, end_triggered: true, stars_left: 2}}
  expect: {verdict: legal, cites: [N1]}
- id: hf3-fail-future-nothing-aboard-survives-starships-crash
  title: Nothing aboard survives a starship's crash
  move: {ruleset: hf3, action: fail-future, facts: {setback: starship-crashed, piece: card-aboard-the-starship, piece_survives: true}}
  expect: {verdict: illegal, cites: [P2.3, H6.1]}
- id: hf3-fail-future-starships-crash-spares-its-neighbors
  title: A starship's crash spares its neighbors
  move: {ruleset: hf3, action: fail-future, facts: {setback: starship-crashed, piece: card-or-figure-on-the-space, piece_survives: true}}
  expect: {verdict: legal, cites: [P2.3]}
- id: hf3-fail-future-nothing-fails-without-futures
  title: Nothing fails without Futures
  move: {ruleset: hf3, action: fail-future, without: [endgame], facts: {}}
  expect: {verdict: illegal, cites: [R7]}
- id: hf3-105
  title: Time Vault with a TNO Lab
  move: {ruleset: hf3, action: claim-future, facts: {future: time-vault, performer: colonist, colonist_specialties: [science], at_bernal: true, neptune_dirtside: true, tno_lab: true, wt: 5, stated_surcharge: 1, roll: 2, stars_left: 4, highest_star: true}}
  expect: {verdict: legal, cites: [P1.5.1, P2.2], figures: {success_in_6: 5}}
- id: hf3-106
  title: A second Colonist Future
  move: {ruleset: hf3, action: claim-future, facts: {future: neo-mines, neo_claims: 3, scored_same_kind: true, stars_left: 3}}
  expect: {verdict: illegal, cites: [P1.3.2]}
- id: hf3-107
  title: What Footfall does is not in the book
  move: {ruleset: hf3, action: claim-future, facts: {future: footfall, comet: {announcing: false, turns_since: 12, tw_thruster: true, factory_removed: false}, site: {synodic_comet: true, factory: you}}}
  expect: {verdict: undecidable, cites: [P2.2]}
- id: hf3-r1-28
  title: No second Colonist Future
  move:
    ruleset: hf3
    action: claim-future
    facts: {player: white, future: time-vault, scored_same_kind: true, stars_left: 2, at_bernal: true,
      neptune_dirtside: true, future_card_there: true, performer: colonist, wt: 5}
  expect: {verdict: illegal, cites: [P1.3.2|P1.4.4]}
- id: hf3-r1-39
  title: The book never says when Footfall scores
  move:
    ruleset: hf3
    action: claim-future
    facts: {player: purple, future: footfall, comet: {announcing: false, turns_since: 12,
      factory_removed: false}, site: {factory: you, synodic_comet: true}}
  expect: {verdict: undecidable, cites: [P2.2]}
- id: hf3-r2-22
  title: Footfall on its twelfth turn
  move:
    ruleset: hf3
    action: claim-future
    facts: {player: red, future: footfall, site: {factory: you, synodic_comet: true}, comet: {announcing: false, turns_since: 12, factory_removed: false}, progress_interrupted: false, scored_same_kind: false}
  expect: {verdict: undecidable, cites: [P2.2]}
- id: hf3-r2-32
  title: A lent factory scores no Future
  move:
    ruleset: hf3
    action: claim-future
    facts: {player: white, future: planet-hunt, borrowed: true, factory_sites: [], promoted: true, stars_left: 4, scored_same_kind: false}
  expect: {verdict: illegal, cites: [P1.2|P2.1]}
- id: hf3-r3-31
  title: Hydration 10 scores Spacefaring
  move:
    ruleset: hf3
    action: claim-future
    facts: {future: spacefaring, dirtside_hydration: 10, stars_left: 3, scored_same_kind: false}
  expect: {verdict: legal, cites: [P2.1]}
- id: hf3-r3-32
  title: A double specialist is one of three Colonists
  move:
    ruleset: hf3
    action: claim-future
    facts: {future: enzmann-starship, starship: {colonists: [science-and-finance, engineering],
      isotope_mass: 9}}
  expect: {verdict: illegal, cites: [P2.3]}
- id: hf3-pan-sapiens-bought-off
  title: Pan-Sapiens' Epic Hazard is paid off
  move: {ruleset: hf3, action: claim-future, facts: {future: pan-sapiens, charisma_recruits: 2, pays_to_skip: true}}
  expect: {verdict: illegal, cites: [P1.5]}
- id: hf3-future-mines-beat-total
  title: The claims beat a count of three mines
  move: {ruleset: hf3, action: claim-future, facts: {future: neo-mines, neo_claims: 3, claims: [{size: 1, zone: mars}, {size: 2, zone: mars}, {size: 1, zone: earth}]}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-future-conditions-left
  title: A Future waits for all its conditions
  move: {ruleset: hf3, action: claim-future, facts: {future: conditions-not-in-dispute, conditions_left: 1}}
  expect: {verdict: illegal, cites: [P1.3]}
- id: hf3-future-pan-sapiens-remote
  title: Pan-Sapiens is not performed from afar
  move: {ruleset: hf3, action: claim-future, facts: {future: pan-sapiens, charisma_recruits: 2, performer_elsewhere: true}}
  expect: {verdict: illegal, cites: [P1.4.3]}
- id: hf3-an-unnamed-future-keeps-its-specialty
  title: An unnamed Future keeps its specialty
  move: {ruleset: hf3, action: claim-future, facts: {future: conditions-not-in-dispute, named_specialty: science, crew_specialties: [finance], future_card_there: true, roll: 6}}
  expect: {verdict: illegal, cites: [I1.3]}
- id: hf3-a-skull-makes-an-unnamed-future-epic
  title: A skull makes an unnamed Future epic
  move: {ruleset: hf3, action: claim-future, facts: {future: conditions-not-in-dispute, future_has_skull: true, future_card_there: false}}
  expect: {verdict: illegal, cites: [P1.4.2]}
- id: hf3-mass-beam-has-no-epic-hazard
  title: Mass Beam has no Epic Hazard
  move: {ruleset: hf3, action: claim-future, facts: {future: mass-beam, factory_sites: [mercury, venus, io], roll: 6}}
  expect: {verdict: illegal, cites: [P1.4.4]}
- id: hf3-pluto-may-be-the-tno-site
  title: Pluto may be the TNO site
  move: {ruleset: hf3, action: claim-future, facts: {future: daedalus, factory_sites: [saturn-aerostat, uranus-aerostat, pluto]}}
  expect: {verdict: needs-facts, cites: [P2.3], asks: tno_lab}
- id: hf3-an-announcement-needs-no-disk
  title: An announcement needs no disk
  move: {ruleset: hf3, action: claim-future, facts: {future: footfall, comet: {announcing: true}, site: {synodic_comet: true, factory: you}, disk_at_hand: false}}
  expect: {verdict: legal, cites: [P2.2]}
- id: hf3-footfall-fails-when-its-factory-is-captured
  title: Footfall fails when its factory is captured
  move: {ruleset: hf3, action: claim-future, facts: {future: footfall, comet: {announcing: false, turns_since: 12}, site: {factory: opponent}}}
  expect: {verdict: illegal, cites: [P2.2]}
- id: hf3-new-venus-without-its-factory-is-open
  title: New Venus without its factory is open
  move: {ruleset: hf3, action: claim-future, facts: {future: new-venus, comet: {announcing: false, turns_since: 12}, site: {factory: nobody}}}
  expect: {verdict: undecidable, cites: [P2.2]}
- id: hf3-saturn-is-no-place-for-the-candle
  title: Saturn is no place for the Candle
  move: {ruleset: hf3, action: claim-future, facts: {future: fusion-candle, site: {name: Saturn aerostat}, colonies_at_planet: 2, future_card_there: true}}
  expect: {verdict: illegal, cites: [P2.3]}
- id: hf3-the-candle-at-a-named-aerostat
  title: The Candle at a named aerostat
  move: {ruleset: hf3, action: claim-future, facts: {future: fusion-candle, site: {name: Uranus aerostat}, colonies_at_planet: 2, future_card_there: true}}
  expect: {verdict: legal, cites: [P2.3]}
- id: hf3-the-candle-is-not-lit-in-space
  title: The Candle is not lit in space
  move: {ruleset: hf3, action: claim-future, facts: {future: fusion-candle, aerostat: uranus-aerostat, site: {in_space: true}, colonies_at_planet: 2, future_card_there: true}}
  expect: {verdict: illegal, cites: [P2.3]}
- id: hf3-beehive-ark-gets-one-roll
  title: Beehive Ark gets one roll
  move: {ruleset: hf3, action: claim-future, facts: {future: beehive-ark, site: {spectral_type: D, factory: you}, future_card_there: true, rolls_made: 2}}
  expect: {verdict: illegal, cites: [P1.5]}
- id: hf3-a-starship-leaves-on-your-own-turn
  title: A starship leaves on your own turn
  move: {ruleset: hf3, action: claim-future, facts: {future: enzmann-starship, starship: {colonists: [science, finance, engineering], isotope_mass: 8}, moment: opponents-turn}}
  expect: {verdict: illegal, cites: [P2.3]}
- id: hf3-a-survivor-must-be-named
  title: A survivor must be named
  move: {ruleset: hf3, action: fail-future, facts: {setback: epic-hazard-failed, piece_survives: true}}
  expect: {verdict: needs-facts, cites: [P1.5.2], asks: piece}
- id: hf3-a-failed-comet-attempt-harms-nothing
  title: A failed comet attempt harms nothing
  move: {ruleset: hf3, action: fail-future, facts: {setback: comet-attempt-failed, piece: card-or-figure-on-the-space, piece_survives: false}}
  expect: {verdict: illegal, cites: [P2.2]}
