# Model-written cases from the book.
- id: hf3-declare-combat-attack-after-moving-is-legal
  title: An attack after moving is legal
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card}}
  expect: {verdict: legal, cites: [J1.1, G7], figures: {attacker: you}, says: 'Once your moving is over, you'}
- id: hf3-declare-combat-anarchy-is-not-war
  title: Anarchy is not War
  move: {ruleset: hf3, action: declare-combat, facts: {politics: anarchy, component: isru-card}}
  expect: {verdict: illegal, cites: [J1.3, B19.3]}
- id: hf3-declare-combat-politics-are-asked
  title: The politics are asked
  move: {ruleset: hf3, action: declare-combat, facts: {component: isru-card}}
  expect: {verdict: needs-facts, cites: [J1.3], asks: politics}
- id: hf3-declare-combat-no-combat-without-its-module
  title: No combat without its module
  move: {ruleset: hf3, action: declare-combat, without: [combat], facts: {politics: war, component: isru-card}}
  expect: {verdict: illegal, cites: [R6]}
- id: hf3-declare-combat-factory-can-attack
  title: A factory can attack
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: factory, opponent_has: mobile-factory}}
  expect: {verdict: legal, cites: [J1.1, J2.2]}
- id: hf3-declare-combat-unpromoted-freighter-cannot-attack
  title: An unpromoted Freighter cannot attack
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: unpromoted-freighter}}
  expect: {verdict: illegal, cites: [J2.2]}
- id: hf3-declare-combat-unsupported-robonaut-cannot-attack
  title: An unsupported robonaut cannot attack
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, operational: false}}
  expect: {verdict: illegal, cites: [J2.2, K4.2]}
- id: hf3-declare-combat-bernal-needs-no-supports-to-attack
  title: A Bernal needs no supports to attack
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: bernal, operational: false}}
  expect: {verdict: legal, cites: [J1.1]}
- id: hf3-declare-combat-bare-claim-cannot-be-attacked
  title: A bare claim cannot be attacked
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, opponent_has: only-a-claim}}
  expect: {verdict: illegal, cites: [J1.1]}
- id: hf3-declare-combat-no-attack-before-moving
  title: No attack before moving
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, moves_later: true}}
  expect: {verdict: illegal, cites: [J1.1, G7], remedy: {moves_later: false, moment: own-turn}}
- id: hf3-declare-combat-no-attack-in-mid-move
  title: No attack in mid-move
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, moment: during-movement}}
  expect: {verdict: illegal, cites: [J1.1]}
- id: hf3-declare-combat-no-attack-while-combat-is-unresolved
  title: No attack while a combat is unresolved
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, moment: during-combat}}
  expect: {verdict: illegal, cites: [J1.1]}
- id: hf3-declare-combat-one-opponent-at-time
  title: One opponent at a time
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, opponents: 2}}
  expect: {verdict: illegal, cites: [J1.1]}
- id: hf3-declare-combat-departure-is-intercepted
  title: A departure is intercepted
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, interception: true, stated_attacker: opponent}}
  expect: {verdict: legal, cites: [J1.2, H1.1], figures: {attacker: opponent}, says: You may intercept a spacecraft as}
- id: hf3-declare-combat-interceptor-is-not-attacker
  title: The interceptor is not the Attacker
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, interception: true, stated_attacker: you}}
  expect: {verdict: illegal, cites: [J2.1]}
- id: hf3-declare-combat-arrival-is-not-intercepted
  title: An arrival is not intercepted
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, interception: true, passage: entering}}
  expect: {verdict: illegal, cites: [J1.2]}
- id: hf3-declare-combat-interceptors-go-in-turn-order
  title: Interceptors go in turn order
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, interception: true, out_of_order: true}}
  expect: {verdict: illegal, cites: [J1.2]}
- id: hf3-declare-combat-intercepted-move-goes-on
  title: The intercepted move goes on
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, interception: true, move_cut_short: true}}
  expect: {verdict: illegal, cites: [J1.2]}
- id: hf3-declare-combat-new-attica-needs-no-war
  title: New Attica needs no War
  move: {ruleset: hf3, action: declare-combat, facts: {politics: start, component: isru-card, new_attica: true}}
  expect: {verdict: legal, cites: [Q2.11.15], says: On the space of the New}
- id: hf3-declare-combat-new-attica-does-not-open-leo
  title: New Attica does not open LEO
  move: {ruleset: hf3, action: declare-combat, facts: {politics: start, component: isru-card, new_attica: true, space: leo}}
  expect: {verdict: illegal, cites: [J1.5]}
- id: hf3-declare-combat-one-combat-space
  title: One combat a space
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, earlier_combat: attack}}
  expect: {verdict: illegal, cites: [J1.4]}
- id: hf3-declare-combat-second-player-intercepts
  title: A second player intercepts
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, interception: true, earlier_combat: another-players-interception}}
  expect: {verdict: legal, cites: [J1.4, J1.2], says: Several players may each intercept on}
- id: hf3-declare-combat-no-attack-after-interception-there
  title: No attack after an interception there
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, earlier_combat: another-players-interception}}
  expect: {verdict: illegal, cites: [J1.4]}
- id: hf3-declare-combat-elevator-shelters-l2
  title: The elevator shelters L2
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, space: l2, elevator_shelter: true}}
  expect: {verdict: illegal, cites: [J1.5, M2.3]}
- id: hf3-declare-combat-l2-is-otherwise-open
  title: L2 is otherwise open
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, space: l2}}
  expect: {verdict: legal, cites: [J1.1]}
- id: hf3-combat-order-defender-fires-first
  title: The Defender fires first
  move: {ruleset: hf3, action: combat-order, facts: {attacks: [{weapon: raygun, active_player: false}, {weapon: raygun, active_player: true}, {weapon: missile, active_player: false}, {weapon: missile, active_player: true}, {weapon: buggy, active_player: true}]}}
  expect: {verdict: legal, cites: [J2.9, J2.1], says: 'Rayguns, missiles and buggies come once'}
- id: hf3-combat-order-attackers-raygun-waits
  title: The Attacker's raygun waits
  move: {ruleset: hf3, action: combat-order, facts: {attacks: [{weapon: raygun, active_player: true}, {weapon: raygun, active_player: false}]}}
  expect: {verdict: illegal, cites: [J3, J2.1]}
- id: hf3-combat-order-attackers-missile-waits
  title: The Attacker's missile waits
  move: {ruleset: hf3, action: combat-order, facts: {attacks: [{weapon: missile, active_player: true}, {weapon: missile, active_player: false}]}}
  expect: {verdict: illegal, cites: [J4]}
- id: hf3-combat-order-no-step-comes-round-again
  title: No step comes round again
  move: {ruleset: hf3, action: combat-order, facts: {attacks: [{weapon: missile, active_player: true}, {weapon: raygun, active_player: true}]}}
  expect: {verdict: illegal, cites: [J2.9]}
- id: hf3-combat-order-only-one-side-uses-buggies
  title: Only one side uses buggies
  move: {ruleset: hf3, action: combat-order, facts: {attacks: [{weapon: buggy, active_player: true}, {weapon: buggy, active_player: false}]}}
  expect: {verdict: illegal, cites: [J5]}
- id: hf3-act-in-combat-no-cargo-transfer-in-combat
  title: No cargo transfer in combat
  move: {ruleset: hf3, action: act-in-combat, facts: {free_action: transfer-cargo, stage: missile-step}}
  expect: {verdict: illegal, cites: [J2.10]}
- id: hf3-act-in-combat-jettison-is-allowed-for-check
  title: Jettison is allowed for the check
  move: {ruleset: hf3, action: act-in-combat, facts: {free_action: jettison, stage: breakthrough-check}}
  expect: {verdict: legal, cites: [J5.1.2], says: Either player may jettison cargo or}
- id: hf3-act-in-combat-no-jettison-in-raygun-step
  title: No jettison in the raygun step
  move: {ruleset: hf3, action: act-in-combat, facts: {free_action: jettison, stage: raygun-step}}
  expect: {verdict: illegal, cites: [J2.10]}
- id: hf3-act-in-combat-piece-is-freed-for-capture
  title: A piece is freed for a capture
  move: {ruleset: hf3, action: act-in-combat, facts: {free_action: decommission-a-disk-cube-or-dome, stage: buggy-capture, spare_piece: false}}
  expect: {verdict: legal, cites: [J5.3], says: You may take back a figure}
- id: hf3-act-in-combat-no-piece-is-freed-with-one-to-spare
  title: No piece is freed with one to spare
  move: {ruleset: hf3, action: act-in-combat, facts: {free_action: decommission-a-disk-cube-or-dome, stage: buggy-capture, spare_piece: true}}
  expect: {verdict: illegal, cites: [J2.10]}
- id: hf3-spend-missile-fired-missile-goes
  title: A fired missile goes
  move: {ruleset: hf3, action: spend-missile, facts: {card: fired-missile, kept: false}}
  expect: {verdict: legal, cites: [J4.2], says: Fired missiles and their supports go}
- id: hf3-spend-missile-its-supports-go-too
  title: Its supports go too
  move: {ruleset: hf3, action: spend-missile, facts: {card: support-of-a-fired-missile, kept: true}}
  expect: {verdict: illegal, cites: [J4.2]}
- id: hf3-spend-missile-missile-may-be-held-back
  title: A missile may be held back
  move: {ruleset: hf3, action: spend-missile, facts: {card: unfired-missile, kept: true}}
  expect: {verdict: legal, cites: [J4.2]}
- id: hf3-spend-missile-unfired-missile-is-not-used-up
  title: An unfired missile is not used up
  move: {ruleset: hf3, action: spend-missile, facts: {card: unfired-missile, kept: false}}
  expect: {verdict: illegal, cites: [J4.2]}
- id: hf3-spend-missile-supports-last-until-last-missile
  title: Supports last until the last missile
  move: {ruleset: hf3, action: spend-missile, facts: {card: support-of-a-fired-missile, kept: false, missiles_left: true}}
  expect: {verdict: illegal, cites: [J4.2]}
- id: hf3-spend-missile-nothing-of-kamikaze-is-kept
  title: Nothing of a kamikaze is kept
  move: {ruleset: hf3, action: spend-missile, facts: {card: other-card, kept: true, kamikaze: true}}
  expect: {verdict: illegal, cites: [J4.3]}
- id: hf3-launch-kamikaze-promise-is-kept
  title: The promise is kept
  move: {ruleset: hf3, action: launch-kamikaze, facts: {missile_aboard: true, cards_kept: false}}
  expect: {verdict: legal, cites: [J4.3], says: A kamikaze lands whatever its thrust}
- id: hf3-launch-kamikaze-it-needs-missile
  title: It needs a missile
  move: {ruleset: hf3, action: launch-kamikaze, facts: {missile_aboard: false}}
  expect: {verdict: illegal, cites: [J4.3]}
- id: hf3-launch-kamikaze-bernal-makes-no-run
  title: A Bernal makes no run
  move: {ruleset: hf3, action: launch-kamikaze, facts: {missile_aboard: true, craft: bernal}}
  expect: {verdict: illegal, cites: [J4.3]}
- id: hf3-launch-kamikaze-no-unloading-on-arrival
  title: No unloading on arrival
  move: {ruleset: hf3, action: launch-kamikaze, facts: {missile_aboard: true, cargo_changed: true}}
  expect: {verdict: illegal, cites: [J4.3]}
- id: hf3-launch-kamikaze-no-operation-from-stack
  title: No operation from the stack
  move: {ruleset: hf3, action: launch-kamikaze, facts: {missile_aboard: true, operates: true}}
  expect: {verdict: illegal, cites: [J4.3]}
- id: hf3-launch-kamikaze-combat-must-be-declared
  title: Combat must be declared
  move: {ruleset: hf3, action: launch-kamikaze, facts: {missile_aboard: true, combat: declined}}
  expect: {verdict: illegal, cites: [J4.3]}
- id: hf3-launch-kamikaze-it-needs-war
  title: It needs War
  move: {ruleset: hf3, action: launch-kamikaze, facts: {missile_aboard: true, politics: anarchy}}
  expect: {verdict: illegal, cites: [J1.3]}
- id: hf3-launch-kamikaze-it-needs-module
  title: It needs the module
  move: {ruleset: hf3, action: launch-kamikaze, without: [combat], facts: {missile_aboard: true}}
  expect: {verdict: illegal, cites: [R6]}
- id: hf3-launch-kamikaze-no-card-survives
  title: No card survives
  move: {ruleset: hf3, action: launch-kamikaze, facts: {missile_aboard: true, cards_kept: true}}
  expect: {verdict: illegal, cites: [J4.3], remedy: {cards_kept: false}}
- id: hf3-launch-kamikaze-failed-run-is-not-kept
  title: A failed run is not kept
  move: {ruleset: hf3, action: launch-kamikaze, facts: {missile_aboard: true, ends_on_site: false, cards_kept: true}}
  expect: {verdict: illegal, cites: [J4.3.1]}
- id: hf3-launch-kamikaze-failed-run-is-decommissioned
  title: A failed run is decommissioned
  move: {ruleset: hf3, action: launch-kamikaze, facts: {missile_aboard: true, combat: impossible, cards_kept: false}}
  expect: {verdict: legal, cites: [J4.3.1], says: A kamikaze that cannot keep its}
- id: hf3-keep-colony-it-lasts-until-next-turn-ends
  title: It lasts until the next turn ends
  move: {ruleset: hf3, action: keep-colony, facts: {factory: nobody, next_turn_over: false}}
  expect: {verdict: legal, cites: [J6.1], says: A dome with no factory of}
- id: hf3-keep-colony-it-is-lost-on-opponents-cube
  title: It is lost on an opponent's cube
  move: {ruleset: hf3, action: keep-colony, facts: {factory: opponent, next_turn_over: true}}
  expect: {verdict: illegal, cites: [J6.1]}
- id: hf3-keep-colony-new-factory-saves-it
  title: A new factory saves it
  move: {ruleset: hf3, action: keep-colony, facts: {factory: you, next_turn_over: true}}
  expect: {verdict: legal, cites: [J6.1]}
- id: hf3-keep-colony-it-is-not-removed-at-once
  title: It is not removed at once
  move: {ruleset: hf3, action: keep-colony, facts: {factory: nobody, next_turn_over: false, kept: false}}
  expect: {verdict: illegal, cites: [J6.1]}
- id: hf3-breakthrough-check-books-buggies-of-isru-2-and-3
  title: The book's buggies of ISRU 2 and 3
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, attacker: {craft: outpost, buggy_isru: [2, 3]}, defender: {stacks: 0}}}
  expect: {verdict: legal, cites: [J5.1.3, J5.1.2.1, J5.1.1], figures: {attacker_thrust: 2, defender_thrust: 0, winner: attacker}, says: 'Thrust is 2 against 0, so'}
- id: hf3-breakthrough-check-tie-stops-both-sides
  title: A tie stops both sides
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, attacker: {craft: outpost, buggy_isru: [4]}, defender: {stacks: 0}, stated_winner: attacker}}
  expect: {verdict: illegal, cites: [J5.1.3], figures: {winner: neither}}
- id: hf3-breakthrough-check-higher-of-thrust-and-driving-counts
  title: The higher of thrust and driving counts
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, attacker: {net_thrust: 5, buggy_isru: [1], jettisons: true}, defender: {net_thrust: 1, buggy_isru: [0]}}}
  expect: {verdict: legal, cites: [J5.1.3], figures: {attacker_thrust: 5, defender_thrust: 4, winner: attacker}, says: 'Either player may afterburn, and jettison'}
- id: hf3-breakthrough-check-buggies-do-not-drive-in-orbit
  title: Buggies do not drive in orbit
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: false, attacker: {craft: outpost, buggy_isru: [1]}, defender: {net_thrust: 1}, stated_winner: defender}}
  expect: {verdict: legal, cites: [J5.1.2.1], figures: {attacker_thrust: 0}, says: 'Thrust is 0 against 1, so'}
- id: hf3-breakthrough-check-thrust-is-worked-out-afresh
  title: Thrust is worked out afresh
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, attacker: {base_thrust: 3, mass_modifier: -1, afterburn: true}, defender: {operational: false}, stated_attacker_thrust: 3}}
  expect: {verdict: legal, cites: [J5.1.2], figures: {defender_thrust: 0}}
- id: hf3-breakthrough-check-powersat-is-lost-in-war
  title: A Powersat is lost in War
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, attacker: {base_thrust: 3, mass_modifier: 0, powersat: you, pushable: true}, stated_attacker_thrust: 4}}
  expect: {verdict: illegal, cites: [J5.1.2]}
- id: hf3-breakthrough-check-defenders-figure-is-checked
  title: The Defender's figure is checked
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, defender: {craft: ersatz-bernal}, stated_defender_thrust: 1}}
  expect: {verdict: illegal, cites: [J5.1.2]}
- id: hf3-breakthrough-check-negative-thrust-is-open
  title: A negative thrust is open
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: false, attacker: {net_thrust: 0}, defender: {net_thrust: -1}, stated_winner: attacker}}
  expect: {verdict: undecidable, cites: [J5.1.2]}
- id: hf3-breakthrough-check-both-sides-never-attack
  title: Both sides never attack
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, stated_winner: both}}
  expect: {verdict: illegal, cites: [J5]}
- id: hf3-breakthrough-check-colony-pins-mobile-factory
  title: A colony pins a Mobile Factory
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, defender: {craft: mobile-factory, colony_on_factory: true}}}
  expect: {verdict: illegal, cites: [J5.1.1]}
- id: hf3-breakthrough-check-one-stack-is-nominated
  title: One stack is nominated
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, attacker: {stacks: 2}}}
  expect: {verdict: illegal, cites: [J5.1.1]}
- id: hf3-breakthrough-check-attacker-nominates-first
  title: The Attacker nominates first
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, defender_goes_first: true}}
  expect: {verdict: illegal, cites: [J5.1.1]}
- id: hf3-breakthrough-check-second-afterburn-gives-no-therm
  title: A second afterburn gives no therm
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, attacker: {second_therm: true}}}
  expect: {verdict: illegal, cites: [J5.1.2]}
- id: hf3-breakthrough-check-freighter-cannot-afterburn
  title: A Freighter cannot afterburn
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, attacker: {craft: freighter, afterburn: true}}}
  expect: {verdict: illegal, cites: [J5.1.2]}
- id: hf3-declare-combat-declarer-does-not-fire-first
  title: The declarer does not fire first
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, stated_first: you}}
  expect: {verdict: illegal, cites: [J3, J2.1]}
- id: hf3-combat-order-interceptor-opens
  title: The interceptor opens
  move: {ruleset: hf3, action: combat-order, facts: {interception: true, attacks: [{weapon: raygun, active_player: false}, {weapon: raygun, active_player: true}]}}
  expect: {verdict: legal, cites: [J1.2, J2.1, J3]}
- id: hf3-breakthrough-check-winner-is-named
  title: The winner is named
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, attacker: {net_thrust: 2}, defender: {net_thrust: 0}, stated_winner: attacker}}
  expect: {verdict: legal, cites: [J5.2, J5.2.1]}
- id: hf3-breakthrough-check-fuel-is-dumped-for-check
  title: Fuel is dumped for the check
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, attacker: {net_thrust: 2, jettisons: true}, defender: {stacks: 0}}}
  expect: {verdict: legal, cites: [J5.1.2]}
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
- id: hf3-096
  title: No attack in LEO
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: isru-card, operational: true, space: leo, opponent_has: stack, moves_later: false, earlier_combat: none}}
  expect: {verdict: illegal, cites: [J1.5]}
- id: hf3-097
  title: The interceptor is the Defender and fires first
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, interception: true, component: bernal, passage: exiting, earlier_combat: none, stated_first: you}}
  expect: {verdict: legal, cites: [J1.2, J2.1, J3|J2.9]}
- id: hf3-118
  title: No attack without the module
  move: {ruleset: hf3, action: declare-combat, without: [combat], facts: {politics: war, component: isru-card, operational: true, opponent_has: factory, moves_later: false}}
  expect: {verdict: illegal, cites: [R6]}
- id: hf3-r1-30
  title: The elevator's owner shelters at L2
  move:
    ruleset: hf3
    action: declare-combat
    facts: {politics: war, space: l2, component: isru-card, elevator_shelter: true}
  expect: {verdict: illegal, cites: [J1.5|M2.3]}
- id: hf3-r2-07
  title: No combat without its module, even in War
  move:
    ruleset: hf3
    action: declare-combat
    without: [combat]
    facts: {politics: war, component: isru-card, operational: true, opponent_has: factory, moves_later: false}
  expect: {verdict: illegal, cites: [R6]}
- id: hf3-r2-20
  title: No interception of a spacecraft that only arrives
  move:
    ruleset: hf3
    action: declare-combat
    facts: {politics: war, interception: true, passage: entering, component: isru-card, opponent_has: stack}
  expect: {verdict: illegal, cites: [J1.2]}
- id: hf3-r3-26
  title: The Secessionists may be attacked in peacetime
  move:
    ruleset: hf3
    action: declare-combat
    facts: {politics: capitalism, new_attica: true, component: isru-card, opponent_has: stack}
  expect: {verdict: legal, cites: [Q2.11.15]}
- id: hf3-breakthrough-cargo-thruster
  title: A Freighter wins the buggy check on a thruster that it carries as cargo
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: false, attacker: {craft: freighter, thruster_on: cargo-card, base_thrust: 6}, defender: {net_thrust: 3}, stated_winner: attacker}}
  expect: {verdict: illegal, cites: [J5.1.2, H2.4]}
- id: hf3-breakthrough-afterburn-no-fuel
  title: The buggy check is won by afterburning with no fuel
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: false, attacker: {base_thrust: 3, mass_modifier: 0, afterburn: true, afterburn_cost: 2, fuel_aboard: 0}, defender: {net_thrust: 3}, stated_winner: attacker}}
  expect: {verdict: illegal, cites: [H3.1.1, E2.3]}
- id: hf3-breakthrough-twice
  title: The check has one afterburn
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: false, attacker: {net_thrust: 4, second_afterburn: true}, defender: {net_thrust: 1}}}
  expect: {verdict: illegal, cites: [H3.1.1]}
- id: hf3-breakthrough-other-stack
  title: A thruster in another stack gives no thrust
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: false, attacker: {net_thrust: 4, thruster_on: another-stack}, defender: {net_thrust: 1}, stated_winner: attacker}}
  expect: {verdict: illegal, cites: [J5.1.3]}
- id: hf3-breakthrough-factory-buggies
  title: A Mobile Factory has no buggies
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, attacker: {craft: mobile-factory, buggy_isru: [1]}, defender: {stacks: 0}}}
  expect: {verdict: illegal, cites: [J5.1.1]}
- id: hf3-breakthrough-in-peace
  title: There is no check outside War
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: false, attacker: {net_thrust: 3, politics: start}, defender: {net_thrust: 1}}}
  expect: {verdict: illegal, cites: [J1.3]}
- id: hf3-no-interception-on-your-own-turn
  title: No interception on your own turn
  move: {ruleset: hf3, action: declare-combat, facts: {politics: war, component: factory, interception: true, moment: own-turn}}
  expect: {verdict: illegal, cites: [J1.2]}
- id: hf3-two-factories-cannot-fight-over-new-attica
  title: Two factories cannot fight over New Attica
  move: {ruleset: hf3, action: declare-combat, facts: {politics: start, component: factory, opponent_has: factory, new_attica: true}}
  expect: {verdict: illegal, cites: [J1.3]}
- id: hf3-the-yellow-elevator-may-not-shelter-l2
  title: The yellow Elevator may not shelter L2
  move: {ruleset: hf3, action: declare-combat, without: [endgame], facts: {politics: war, component: isru-card, space: l2, elevator_shelter: true}}
  expect: {verdict: undecidable, cites: [R7]}
- id: hf3-a-colony-does-not-pin-a-rocket
  title: A colony does not pin a Rocket
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, attacker: {net_thrust: 1}, defender: {craft: rocket, net_thrust: 3, colony_on_factory: true}, stated_winner: defender}}
  expect: {verdict: legal, cites: [J5.1.3]}
- id: hf3-a-colony-does-not-matter-with-nothing-nominated
  title: A colony does not matter with nothing nominated
  move: {ruleset: hf3, action: breakthrough-check, facts: {on_site: true, attacker: {net_thrust: 3}, defender: {stacks: 0, colony_on_factory: true}, stated_winner: attacker}}
  expect: {verdict: legal, cites: [J5.1.3]}
