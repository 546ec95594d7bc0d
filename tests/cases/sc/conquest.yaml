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
  expect: {verdict: legal, cites: ["4.4.1", "4.2.6"], says: "control is with the conqueror"}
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
# The key's model-labelled disputes, as moves.
- id: sc-032
  title: A shield stops five death stars
  move: {ruleset: sc, action: attack-colony, facts: {intent: attack, warships: 5, planet_shield: true, missile_bases: 0}}
  expect: {verdict: illegal, cites: ["4.2.3"]}
- id: sc-034
  title: Conquest turns on the shield
  move: {ruleset: sc, action: attack-colony, facts: {intent: claim-the-conquest, warships: 2, missile_bases: 0, planet_shield: null}}
  expect: {verdict: needs-facts, cites: ["4.2.3"], asks: planet_shield}
- id: sc-035
  title: Four warships destroy 10 million
  move: {ruleset: sc, action: destroy-population, facts: {destroyed: 10, population: 25, ships: [corvette, corvette, fighter, death-star]}}
  expect: {verdict: legal, cites: ["4.4.10"]}
# Model-written disputes, set down from the rulebook before they were ruled on.
- id: sc-r1-24
  title: An announced attack owes one round
  move:
    ruleset: sc
    action: attack-colony
    facts: {intent: call-off-the-attack, missile_bases: 6, rounds_fought: 0, warships: 2}
  expect: {verdict: illegal, cites: ["4.2.3"]}
- id: sc-r1-25
  title: No conquest when the last warship dies with the last base
  move:
    ruleset: sc
    action: attack-colony
    facts: {intent: claim-the-conquest, missile_bases: 0, warships: 0}
  expect: {verdict: illegal, cites: ["4.2.6"]}
- id: sc-r1-26
  title: An undefended colony falls with its factories
  move:
    ruleset: sc
    action: destroy-factories
    facts: {by: owner-of-an-unconquered-colony, moment: attack-announced-or-mid-round, factories: 10, destroyed: 10}
  expect: {verdict: illegal, cites: ["4.2.7|4.2.4"]}
- id: sc-r1-30
  title: Four warships destroy twelve million on the turn of conquest
  move:
    ruleset: sc
    action: destroy-population
    facts: {destroyed: 12, population: 20, ships: [death-star, fighter, fighter, corvette], already_conquered: true, in_attack_step: true}
  expect: {verdict: legal, cites: ["4.4.10"], figures: {max_destroyed: 12}}
- id: sc-r2-21
  title: The last base and the last warship fall together
  move: {ruleset: sc, action: attack-colony, facts: {intent: claim-the-conquest, missile_bases: 0, rounds_fought: 3, warships: 0}}
  expect: {verdict: illegal, cites: [4.2.6]}
- id: sc-r2-22
  title: An open colony beside a shielded one
  move: {ruleset: sc, action: attack-colony, facts: {intent: claim-the-conquest, missile_bases: 0, rounds_fought: 0, warships: 1, planet_shield: false}}
  expect: {verdict: legal, cites: [4.2.4]}
- id: sc-r2-23
  title: Only surviving warships destroy population
  move: {ruleset: sc, action: destroy-population, facts: {destroyed: 11, population: 24, ships: [corvette, corvette, fighter, death-star, scout, scout, scout]}}
  expect: {verdict: illegal, cites: [4.4.10], figures: {max_destroyed: 10}}
- id: sc-r3-29
  title: An announced attack fights one round
  move:
    ruleset: sc
    action: attack-colony
    facts: {intent: call-off-the-attack, missile_bases: 5, rounds_fought: 0, warships: 2, battles_left: false}
  expect: {verdict: illegal, cites: [4.2.3]}
- id: sc-r3-30
  title: A surviving scout conquers nothing
  move:
    ruleset: sc
    action: attack-colony
    facts: {intent: claim-the-conquest, missile_bases: 0, rounds_fought: 1, warships: 0}
  expect: {verdict: illegal, cites: [4.2.6]}
- id: sc-r3-31
  title: A conquest without a fight turns on the shield
  move:
    ruleset: sc
    action: attack-colony
    facts: {intent: claim-the-conquest, missile_bases: 0, rounds_fought: 0, warships: 1, planet_shield: null, battles_left: false}
  expect: {verdict: needs-facts, cites: [4.2.3|4.2.4]}
- id: sc-r3-32
  title: A mixed fleet destroys ten million
  move:
    ruleset: sc
    action: destroy-population
    facts: {destroyed: 10, ships: [corvette, corvette, fighter, death-star, scout], population: 20, already_conquered: true,
      in_attack_step: true}
  expect: {verdict: legal, cites: [4.4.10], figures: {max_destroyed: 10}}
# Model-written cases of rulings that were once wrong, and their relatives.
- id: sc-walk-away-mid-round
  title: Leaving a colony alone in mid-round is calling the attack off
  move: {ruleset: sc, action: attack-colony, facts: {intent: leave-it-alone, missile_bases: 3, rounds_fought: 0, mid_round: true}}
  expect: {verdict: illegal, cites: [4.2.3, 4.2.5]}
- id: sc-attack-left-after-announcing
  title: An announced attack cannot be left alone
  move: {ruleset: sc, action: attack-colony, facts: {intent: leave-it-alone, announced: true, missile_bases: 2, rounds_fought: 0}}
  expect: {verdict: illegal, cites: ["4.2.3"]}
- id: sc-attack-shield-needs-no-round
  title: No round is owed against a shield
  move: {ruleset: sc, action: attack-colony, facts: {intent: call-off-the-attack, planet_shield: true, missile_bases: 2, rounds_fought: 0}}
  expect: {verdict: legal, cites: ["4.2.5"]}
- id: sc-purge-outside-its-step
  title: People are destroyed only in the attack step
  move: {ruleset: sc, action: destroy-population, facts: {destroyed: 1, ships: [corvette], in_attack_step: false}}
  expect: {verdict: illegal, cites: ["4.4.10"]}
- id: sc-conquest-ruins
  title: Factories left on an emptied planet imply that it is empty
  move: {ruleset: sc, action: hold-conquest, facts: {guards: 1, stated_factories: 3}}
  expect: {verdict: illegal, cites: ["4.4.8"]}
- id: sc-attack-left-after-the-last-base
  title: A colony that has lost its last base cannot be left unconquered
  move: {ruleset: sc, action: attack-colony, facts: {intent: leave-it-alone, missile_bases: 0, rounds_fought: 2}}
  expect: {verdict: illegal, cites: ["4.2.4"]}
- id: sc-whole-colony-aboard
  title: Guarded transports obey though their colony is empty
  move: {ruleset: sc, action: hold-conquest, facts: {guards: 1, in_transports: true, emptied: true, stated_controller: conqueror}}
  expect: {verdict: legal, cites: ["4.4.3"]}
