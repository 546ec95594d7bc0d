# Model-written from the rulebook.
- id: sc-attack-decline
  title: No attack is required
  move: {ruleset: sc, action: attack-colony, facts: {intent: leave-it-alone}}
  expect: {verdict: legal, cites: ["4.2.1"], says: Nobody has to}
- id: sc-attack-undefended
  title: An undefended colony falls at once
  move: {ruleset: sc, action: attack-colony, facts: {intent: claim-the-conquest, missile_bases: 0}}
  expect: {verdict: legal, cites: ["4.2.4", "4.2.6"], says: "A colony with no shield and"}
- id: sc-attack-defended
  title: One base prevents conquest
  move: {ruleset: sc, action: attack-colony, facts: {intent: claim-the-conquest, missile_bases: 1}}
  expect: {verdict: illegal, cites: ["4.2.4"]}
- id: sc-attack-no-survivor
  title: Conquest needs a surviving warship
  move: {ruleset: sc, action: attack-colony, facts: {intent: claim-the-conquest, missile_bases: 0, warships: 0}}
  expect: {verdict: illegal, cites: ["4.2.6"]}
- id: sc-attack-battles-first
  title: Ship battles come first
  move: {ruleset: sc, action: attack-colony, facts: {intent: attack, battles_left: true}}
  expect: {verdict: illegal, cites: ["4.2.1"]}
- id: sc-attack-debarked
  title: No attack follows debarking
  move: {ruleset: sc, action: attack-colony, facts: {intent: attack, already_debarked: true}}
  expect: {verdict: illegal, cites: ["3.1.2"]}
- id: sc-attack-two-hexes
  title: One star hex at a time
  move: {ruleset: sc, action: attack-colony, facts: {intent: attack, other_hex_under_way: true}}
  expect: {verdict: illegal, cites: ["4.2.2"]}
- id: sc-attack-shield
  title: A shield bars attack
  move: {ruleset: sc, action: attack-colony, facts: {intent: attack, planet_shield: true}}
  expect: {verdict: illegal, cites: ["4.2.3"]}
- id: sc-attack-back-out
  title: One round is owed
  move: {ruleset: sc, action: attack-colony, facts: {intent: call-off-the-attack, missile_bases: 1, rounds_fought: 0}}
  expect: {verdict: illegal, cites: ["4.2.3"]}
- id: sc-attack-no-bases
  title: An attack on no bases has won before it can be called off
  move: {ruleset: sc, action: attack-colony, facts: {intent: call-off-the-attack, missile_bases: 0, rounds_fought: 0}}
  expect: {verdict: illegal, cites: ["4.2.4"], says: "no attack to call off"}
- id: sc-attack-call-off
  title: The attack may stop after a round
  move: {ruleset: sc, action: attack-colony, facts: {intent: call-off-the-attack, missile_bases: 2, rounds_fought: 1}}
  expect: {verdict: legal, cites: ["4.2.5"], says: at no cost}
- id: sc-attack-mid-round
  title: A round is finished first
  move: {ruleset: sc, action: attack-colony, facts: {intent: call-off-the-attack, mid_round: true}}
  expect: {verdict: illegal, cites: ["4.2.5"]}
- id: sc-attack-retreat
  title: No retreat from colony combat
  move: {ruleset: sc, action: attack-colony, facts: {intent: retreat-from-the-hex}}
  expect: {verdict: illegal, cites: ["4.2.5"]}
- id: sc-attack-alternate
  title: Attacks at one star may alternate
  move: {ruleset: sc, action: attack-colony, facts: {intent: attack, several_colonies: true}}
  expect: {verdict: legal, cites: ["4.2.8"], says: "The colonies of one star may"}
- id: sc-scuttle-after-round
  title: The owner scuttles after a round
  move: {ruleset: sc, action: destroy-factories, facts: {by: owner-of-an-unconquered-colony, moment: end-of-a-barrage-round, destroyed: 5, factories: 5}}
  expect: {verdict: legal, cites: ["4.2.7"]}
- id: sc-scuttle-announced
  title: Not before the first round
  move: {ruleset: sc, action: destroy-factories, facts: {by: owner-of-an-unconquered-colony, moment: attack-announced-or-mid-round}}
  expect: {verdict: illegal, cites: ["4.2.7"]}
- id: sc-scuttle-peacetime
  title: Scuttling in peacetime is left open
  move: {ruleset: sc, action: destroy-factories, facts: {by: owner-of-an-unconquered-colony, moment: own-turn}}
  expect: {verdict: undecidable, cites: ["4.2.7"]}
- id: sc-scuttle-too-late
  title: Not after the conquest
  move: {ruleset: sc, action: destroy-factories, facts: {by: owner-after-its-conquest}}
  expect: {verdict: illegal, cites: ["4.2.7", "4.2.4"]}
- id: sc-scuttle-conqueror
  title: A conqueror scuttles in their own turn
  move: {ruleset: sc, action: destroy-factories, facts: {by: conqueror, moment: own-turn}}
  expect: {verdict: legal, cites: ["4.4.9"], says: any or all}
- id: sc-scuttle-conqueror-late
  title: Not in another's turn
  move: {ruleset: sc, action: destroy-factories, facts: {by: conqueror, moment: another-players-turn}}
  expect: {verdict: illegal, cites: ["4.4.9"]}
- id: sc-scuttle-too-many
  title: No more than there are
  move: {ruleset: sc, action: destroy-factories, facts: {destroyed: 6, factories: 5}}
  expect: {verdict: illegal, cites: ["4.2.7"]}
- id: sc-siege-one
  title: One warship lays a siege
  move: {ruleset: sc, action: claim-siege, facts: {stated_besieged: true, enemy_warships: 1}}
  expect: {verdict: legal, cites: ["4.3.1"]}
- id: sc-siege-scout
  title: A scout lays none
  move: {ruleset: sc, action: claim-siege, facts: {stated_besieged: true, enemy_warships: 0, enemy_unarmed: true}}
  expect: {verdict: illegal, cites: ["4.3.1"]}
- id: sc-hold-guarded
  title: One warship holds a conquest
  move: {ruleset: sc, action: hold-conquest, facts: {guards: 1, stated_controller: conqueror}}
  expect: {verdict: legal, cites: ["4.4.1", "4.2.6"], says: "A conqueror is in control for"}
- id: sc-hold-left
  title: An unguarded colony reverts
  move: {ruleset: sc, action: hold-conquest, facts: {guards: 0, stated_controller: conqueror}}
  expect: {verdict: illegal, cites: ["4.4.6"], figures: {controller: original-owner}}
- id: sc-hold-newcomer
  title: A third player takes it over
  move: {ruleset: sc, action: hold-conquest, facts: {guards: 0, newcomer_warships: 1, stated_controller: third-player}}
  expect: {verdict: legal, cites: ["4.4.7"], says: "A player whose warship displaces the"}
- id: sc-hold-transports
  title: Transports are not taken over
  move: {ruleset: sc, action: hold-conquest, facts: {guards: 0, newcomer_warships: 1, in_transports: true, stated_controller: third-player}}
  expect: {verdict: illegal, cites: ["4.4.7", "4.4.3"]}
- id: sc-hold-emptied
  title: An emptied colony is nobody's
  move: {ruleset: sc, action: hold-conquest, facts: {guards: 0, newcomer_warships: 1, emptied: true, stated_factories: 0}}
  expect: {verdict: legal, cites: ["4.4.8"], figures: {controller: nobody}, says: "A colony with no people is"}
- id: sc-hold-emptied-unguarded
  title: An emptied colony does not revert
  move: {ruleset: sc, action: hold-conquest, facts: {guards: 0, emptied: true}}
  expect: {verdict: legal, cites: ["4.4.8"], figures: {controller: nobody}, says: "A colony with no people is"}
- id: sc-hold-factories
  title: Its factories are gone
  move: {ruleset: sc, action: hold-conquest, facts: {emptied: true, stated_factories: 1}}
  expect: {verdict: illegal, cites: ["4.4.8"]}
- id: sc-purge-rates
  title: The three rates add up
  move: {ruleset: sc, action: destroy-population, facts: {destroyed: 9, ships: [corvette, fighter, death-star, scout], population: 9, stated_max_destroyed: 9}}
  expect: {verdict: legal, cites: ["4.4.10", "4.4.8"], figures: {max_destroyed: 9, population: 0}, says: "Most that can be destroyed: 9, as stated"}
- id: sc-purge-over
  title: One million too many
  move: {ruleset: sc, action: destroy-population, facts: {destroyed: 5, ships: [corvette, fighter]}}
  expect: {verdict: illegal, cites: ["4.4.10"], remedy: {destroyed: 4}}
- id: sc-purge-unconquered
  title: Only conquered people
  move: {ruleset: sc, action: destroy-population, facts: {already_conquered: false}}
  expect: {verdict: illegal, cites: ["4.4.10"]}
- id: sc-conquest-claim-mid-round
  title: The last base fires before the colony falls
  move: {ruleset: sc, action: attack-colony, facts: {intent: claim-the-conquest, missile_bases: 0, mid_round: true}}
  expect: {verdict: illegal, cites: ["4.2.5"]}
- id: sc-conquest-both-wiped-out
  title: An attack ends when both sides are gone
  move: {ruleset: sc, action: attack-colony, facts: {intent: call-off-the-attack, missile_bases: 0, rounds_fought: 2, warships: 0}}
  expect: {verdict: legal, cites: ["4.2.5"]}
- id: sc-conquest-no-siege
  title: A conquered colony is not under siege
  move: {ruleset: sc, action: claim-siege, facts: {stated_besieged: true, enemy_warships: 2, already_conquered: true}}
  expect: {verdict: illegal, cites: ["4.3.1"], figures: {besieged: false}}
- id: sc-conquest-guarded-shipyard
  title: Its guards do not stop a conquest from building ships
  move: {ruleset: sc, action: build, facts: {item: corvette, status: conquered-before-last-production, enemy_warships: 1}}
  expect: {verdict: legal, cites: ["4.4.4"]}
- id: sc-conquest-too-many-dead
  title: No more die than live there
  move: {ruleset: sc, action: destroy-population, facts: {destroyed: 5, population: 4, ships: [death-star]}}
  expect: {verdict: illegal, cites: ["4.4.10"], says: "has 4 million"}
