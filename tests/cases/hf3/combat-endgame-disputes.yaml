# Model-written cases from the book: facts left unsaid, and modules left out.
- id: hf3-fire-card-that-stayed-put-raises-question-of-site
  title: A card that stayed put raises the question of a site
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, roll: 5, rad_hardness: 3, there_since_turn_began: true, stated_outcome: decommissioned}}
  expect: {verdict: needs-facts, cites: [J3.1], asks: on_site}
- id: hf3-fire-kill-claimed-against-rad-hardness-needs-its-roll
  title: A kill claimed against a rad-hardness needs its roll
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, rad_hardness: 3, stated_outcome: decommissioned}}
  expect: {verdict: needs-facts, cites: [J3.1], asks: roll}
- id: hf3-fire-claimed-total-needs-its-roll
  title: A claimed total needs its roll
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, rad_hardness: 4, stated_total: 6}}
  expect: {verdict: needs-facts, cites: [J3.1], asks: roll}
- id: hf3-fire-promoted-freighter-may-show-two-dice
  title: A promoted Freighter may show two dice
  move: {ruleset: hf3, action: fire, facts: {weapon: raygun, component: promoted-freighter, two_dice_card: true, roll: 9, rad_hardness: 4}}
  expect: {verdict: legal, cites: [J3.1], figures: {dice: 2}}
- id: hf3-fire-shield-over-towed-freighter-is-open
  title: The shield over a towed Freighter is open
  move: {ruleset: hf3, action: fire, facts: {weapon: missile, roll: 9, rad_hardness: 5, missile_shield: project-orion, target: freighter, stack: towed-with-it, stated_outcome: decommissioned}}
  expect: {verdict: undecidable, cites: [J2.8]}
- id: hf3-fire-bare-factory-has-no-human
  title: A bare factory has no human
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, roll: 7, target: factory, opposing_cards: only-ffts, stated_outcome: captured}}
  expect: {verdict: legal, cites: [J5.3.2], figures: {defense: 6}}
- id: hf3-fire-human-on-bare-factory-is-its-colony
  title: A human on a bare factory is its colony
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, roll: 9, target: factory, opposing_cards: no-cards, opposing_human: true, stated_outcome: captured}}
  expect: {verdict: illegal, cites: [J5.3.1]}
- id: hf3-fire-buggy-ratings-raise-question-of-site
  title: Buggy ratings raise the question of a site
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, net_thrust: 0, buggy_isru: [2], opponent_thrust: 1}}
  expect: {verdict: needs-facts, cites: [J5.1.3], asks: on_site}
- id: hf3-fire-buggies-that-win-on-ground-need-no-thruster
  title: Buggies that win on the ground need no thruster
  move: {ruleset: hf3, action: fire, facts: {weapon: buggy, on_site: true, buggy_isru: [2], opponent_thrust: 1}}
  expect: {verdict: legal, cites: [J5.1.3]}
- id: hf3-fire-no-mobile-factory-fires-without-freighters
  title: No Mobile Factory fires without Freighters
  move: {ruleset: hf3, action: fire, without: [freighter], facts: {weapon: raygun, component: mobile-factory}}
  expect: {verdict: illegal, cites: [R2]}
- id: hf3-declare-combat-no-bernal-attacks-without-bernals
  title: No Bernal attacks without Bernals
  move: {ruleset: hf3, action: declare-combat, without: [bernal], facts: {politics: war, component: bernal}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-declare-combat-unpromoted-freighter-is-told-why
  title: An unpromoted Freighter is told why
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: unpromoted-freighter}}
  expect: {verdict: illegal, cites: [J2.2], says: until it is promoted}
- id: hf3-combat-order-no-order-without-combat
  title: No order without Combat
  move: {ruleset: hf3, action: combat-order, without: [combat], facts: {}}
  expect: {verdict: illegal, cites: [R6]}
- id: hf3-act-in-combat-no-interlude-without-combat
  title: No interlude without Combat
  move: {ruleset: hf3, action: act-in-combat, without: [combat], facts: {}}
  expect: {verdict: illegal, cites: [R6]}
- id: hf3-spend-missile-no-missile-without-combat
  title: No missile without Combat
  move: {ruleset: hf3, action: spend-missile, without: [combat], facts: {}}
  expect: {verdict: illegal, cites: [R6]}
- id: hf3-breakthrough-check-no-check-without-combat
  title: No check without Combat
  move: {ruleset: hf3, action: breakthrough-check, without: [combat], facts: {}}
  expect: {verdict: illegal, cites: [R6]}
- id: hf3-keep-colony-no-stranding-without-combat
  title: No stranding without Combat
  move: {ruleset: hf3, action: keep-colony, without: [combat], facts: {}}
  expect: {verdict: illegal, cites: [R6]}
- id: hf3-launch-kamikaze-secessionists-allow-run-in-peace
  title: The Secessionists allow a run in peace
  move: {ruleset: hf3, action: launch-kamikaze, facts: {missile_aboard: true, politics: anarchy, new_attica: true}}
  expect: {verdict: legal, cites: [Q2.11.15]}
- id: hf3-breakthrough-check-stack-with-no-thrust-is-asked-for-its-buggies
  title: A stack with no thrust is asked for its buggies
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, attacker: {craft: outpost}, defender: {stacks: 0}, stated_winner: attacker}}
  expect: {verdict: needs-facts, cites: [J5.1.3], asks: attacker.buggy_isru}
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
- id: hf3-use-elevator-yellow-side-may-have-another-ability
  title: The yellow side may have another ability
  move: {ruleset: hf3, action: use-elevator, without: [endgame], facts: {use: cross-as-a-free-action, owner: you}}
  expect: {verdict: undecidable, cites: [R7]}
- id: hf3-claim-venture-card-set-aside-is-said-to-wait
  title: A card set aside is said to wait
  move: {ruleset: hf3, action: claim-venture, facts: {venture: space-tourism, claims: 3, payment_deferred: true, wt: 2}}
  expect: {verdict: legal, cites: [M2.1], says: gives nothing until you pay}
- id: hf3-venture-income-dry-turn-is-explained
  title: A dry turn is explained
  move: {ruleset: hf3, action: venture-income, facts: {ventures: [space-tourism], politics: anarchy}}
  expect: {verdict: illegal, cites: [M2.5], says: does not pay in Anarchy or War}
- id: hf3-venture-income-no-swap-is-paid-without-freighters
  title: No swap is paid without Freighters
  move: {ruleset: hf3, action: venture-income, without: [freighter], facts: {ventures: [space-3d-printing], et_productions: 0, digital_swaps: 1}}
  expect: {verdict: illegal, cites: [R2]}
- id: hf3-end-game-trigger-alone-can-be-checked
  title: The trigger alone can be checked
  move: {ruleset: hf3, action: end-game, facts: {stated_trigger: 3, players: 4}}
  expect: {verdict: legal, cites: [N1], figures: {trigger: 3}}
- id: hf3-end-game-last-election-alone-can-be-checked
  title: The last election alone can be checked
  move: {ruleset: hf3, action: end-game, facts: {final_election: true}}
  expect: {verdict: legal, cites: [N2]}
- id: hf3-end-game-skipping-election-alone-can-be-checked
  title: Skipping the election alone can be checked
  move: {ruleset: hf3, action: end-game, without: [endgame], facts: {final_election: false}}
  expect: {verdict: legal, cites: [R7]}
- id: hf3-end-game-footfall-is-named-as-cause
  title: Footfall is named as the cause
  move: {ruleset: hf3, action: end-game, facts: {call: game-is-over, footfall: true}}
  expect: {verdict: legal, cites: [N1], says: Footfall ends the game at once}
- id: hf3-score-domes-alone-need-no-factories
  title: Domes alone need no factories
  move: {ruleset: hf3, action: score, facts: {domes: 2, stated_vp: 4}}
  expect: {verdict: legal, cites: [N3], figures: {vp: 4}}
- id: hf3-score-dirtside-raises-question-of-promotion
  title: A Dirtside raises the question of promotion
  move: {ruleset: hf3, action: score, facts: {has_dirtside: true, stated_vp: 1}}
  expect: {verdict: needs-facts, cites: [N3], asks: bernal_promoted}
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
- id: hf3-epic-hazard-comet-dirtside-raises-count-of-comets
  title: A comet Dirtside raises the count of comets
  move: {ruleset: hf3, action: epic-hazard, facts: {future_card_there: true, comet_science_dirtside: true, roll: 5, stated_success: true}}
  expect: {verdict: needs-facts, cites: [P1.5], asks: comet_claims}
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
- id: hf3-set-up-bernals-cannot-be-kept-without-supports
  title: Bernals cannot be kept without supports
  move: {ruleset: hf3, action: set-up, facts: {modules_kept: [bernal]}}
  expect: {verdict: illegal, cites: [R, R1]}
- id: hf3-set-up-no-module-stays-once-supports-are-out
  title: No module stays once supports are out
  move: {ruleset: hf3, action: set-up, without: [support], facts: {modules_kept: [freighter]}}
  expect: {verdict: illegal, cites: [R1]}
- id: hf3-set-up-supports-with-one-other-module
  title: Supports with one other module
  move: {ruleset: hf3, action: set-up, facts: {modules_kept: [support, combat]}}
  expect: {verdict: legal, cites: [R], says: "Any modules may be left out, but the Support module only together with all the others"}
- id: hf3-decommission-basic-freighters-card-stays-behind
  title: The basic Freighter's card stays behind
  move: {ruleset: hf3, action: decommission, without: [freighter], facts: {component: freighter-cube, stated_outpost: true}}
  expect: {verdict: legal, cites: [R2.2]}
- id: hf3-change-isotope-no-isotope-without-gw-thrusters
  title: No isotope without GW Thrusters
  move: {ruleset: hf3, action: change-isotope, without: [gw-thruster], facts: {}}
  expect: {verdict: illegal, cites: [R5]}
