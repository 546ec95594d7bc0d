# Model-written from the rulebook.
- id: sc-battle-fight
  title: Ships at a star fight
  move: {ruleset: sc, action: declare-combat, facts: {intent: fight}}
  expect: {verdict: legal, cites: ["4.1.1"]}
- id: sc-battle-truce
  title: Nobody shares a star
  move: {ruleset: sc, action: declare-combat, facts: {intent: share-the-hex-without-fighting}}
  expect: {verdict: illegal, cites: ["4.1.1"]}
- id: sc-battle-space
  title: No battle between stars
  move: {ruleset: sc, action: declare-combat, facts: {intent: fight, star_hex: false}}
  expect: {verdict: illegal, cites: ["3.8.2"]}
- id: sc-battle-space-shared
  title: Open space may be shared
  move: {ruleset: sc, action: declare-combat, facts: {intent: share-the-hex-without-fighting, star_hex: false}}
  expect: {verdict: legal, cites: ["3.8.2"]}
- id: sc-battle-early
  title: Exploration comes first
  move: {ruleset: sc, action: declare-combat, facts: {intent: fight, still_exploring: true}}
  expect: {verdict: illegal, cites: ["4.1.1"]}
- id: sc-battle-combined
  title: Battles are not combined
  move: {ruleset: sc, action: declare-combat, facts: {same_hex: false}}
  expect: {verdict: illegal, cites: ["4.1.2"]}
- id: sc-battle-order
  title: The attacker orders the battles
  move: {ruleset: sc, action: declare-combat, facts: {defender_sets_order: true}}
  expect: {verdict: illegal, cites: ["4.1.2"]}
- id: sc-battle-unarmed
  title: An unarmed attacker cannot stay
  move: {ruleset: sc, action: declare-combat, facts: {attacker_warships: 0, defender_warships: 0}}
  expect: {verdict: illegal, cites: ["4.1.3"]}
- id: sc-battle-private
  title: Battles are public
  move: {ruleset: sc, action: declare-combat, facts: {intent: fight, in_private: true}}
  expect: {verdict: illegal, cites: ["3.10.4"]}
- id: sc-battle-tournament
  title: A tournament may fight in private
  move: {ruleset: sc, action: declare-combat, with: [tournament], facts: {intent: fight, in_private: true}}
  expect: {verdict: legal, cites: ["3.10.5"], says: "A tournament may agree on written"}
- id: sc-withdraw-after-round
  title: Some ships leave after a round
  move: {ruleset: sc, action: withdraw, facts: {rounds_fought: 1, leaves_some: true}}
  expect: {verdict: legal, cites: ["4.1.4"]}
- id: sc-withdraw-early
  title: Unarmed ships must stand a round against a warship
  move: {ruleset: sc, action: withdraw, facts: {rounds_fought: 0, attacker_warships: 0}}
  expect: {verdict: illegal, cites: ["4.1.4"]}
- id: sc-withdraw-unarmed
  title: An unarmed attacker retreats at once
  move: {ruleset: sc, action: withdraw, facts: {rounds_fought: 0, attacker_warships: 0, defender_warships: 0}}
  expect: {verdict: legal, cites: ["4.1.3"], says: "With no warship on either side"}
- id: sc-withdraw-unarmed-defender
  title: An unarmed defender is not the one to go
  move: {ruleset: sc, action: withdraw, facts: {rounds_fought: 0, attacker_warships: 0, defender_warships: 0, side: defender}}
  expect: {verdict: illegal, cites: ["4.1.3"]}
- id: sc-withdraw-own-hex
  title: The opponent picks the hex
  move: {ruleset: sc, action: withdraw, facts: {rounds_fought: 1, picks_own_hex: true}}
  expect: {verdict: illegal, cites: ["4.1.4"]}
- id: sc-withdraw-far
  title: The hex is adjacent
  move: {ruleset: sc, action: withdraw, facts: {rounds_fought: 1, hexes: 2}}
  expect: {verdict: illegal, cites: ["4.1.4"]}
- id: sc-withdraw-defender-first
  title: The attacker decides first
  move: {ruleset: sc, action: withdraw, facts: {side: defender, before_attacker: true}}
  expect: {verdict: illegal, cites: ["4.1.4"]}
- id: sc-withdraw-colony
  title: No retreat from a colony
  move: {ruleset: sc, action: withdraw, facts: {from_colony_attack: true}}
  expect: {verdict: illegal, cites: ["4.2.5"]}
- id: sc-fire-fighter-five
  title: A fighter destroys a scout on a 5
  move: {ruleset: sc, action: fire, facts: {firer: fighter, target: scout, roll: 5, stated_dice: 1, stated_hit: true}}
  expect: {verdict: legal, cites: ["4.1.5"], figures: {odds: 5/6, kill_number: 5, dice: 1}, says: "The table's entry is 1-5, so"}
- id: sc-fire-fighter-six
  title: A fighter misses a scout on a 6
  move: {ruleset: sc, action: fire, facts: {firer: fighter, target: scout, roll: 6, stated_hit: true}}
  expect: {verdict: illegal, cites: ["4.1.5"], remedy: {stated_hit: false}}
- id: sc-fire-corvette-one
  title: A corvette destroys a corvette on a 1
  move: {ruleset: sc, action: fire, facts: {firer: corvette, target: corvette, roll: 1}}
  expect: {verdict: legal, cites: ["4.1.5"], figures: {hit: true}, says: "The table's entry is 1, so"}
- id: sc-fire-corvette-two
  title: A corvette misses a corvette on a 2
  move: {ruleset: sc, action: fire, facts: {firer: corvette, target: corvette, roll: 2, stated_hit: true}}
  expect: {verdict: illegal, cites: ["4.1.5"]}
- id: sc-fire-misread
  title: The book's own cells stand
  move: {ruleset: sc, action: fire, facts: {firer: corvette, target: corvette, table_entry: 1-2}}
  expect: {verdict: illegal, cites: ["4.1.5"]}
- id: sc-fire-unconfirmed
  title: Another cell waits for the player's table
  move: {ruleset: sc, action: fire, facts: {firer: death-star, target: fighter, roll: 3, stated_hit: true}}
  expect: {verdict: undecidable, cites: ["4.1.5"], asks: table_entry}
- id: sc-fire-ten
  title: An entry of 10 takes exactly 10
  move: {ruleset: sc, action: fire, facts: {firer: corvette, table_entry: "10", target: fighter, roll: 10, stated_hit: true}}
  expect: {verdict: legal, cites: ["4.1.5"], figures: {odds: 1/12, dice: 2}, says: "The table's entry is 10, so"}
- id: sc-fire-eleven
  title: An 11 misses an entry of 10
  move: {ruleset: sc, action: fire, facts: {table_entry: "10", roll: 11, stated_hit: true}}
  expect: {verdict: illegal, cites: ["4.1.5"]}
- id: sc-fire-ten-one-die
  title: An entry of 10 takes two dice
  move: {ruleset: sc, action: fire, facts: {table_entry: "10", stated_dice: 1}}
  expect: {verdict: illegal, cites: ["4.1.5"]}
- id: sc-fire-automatic
  title: An automatic kill takes a million with it
  move: {ruleset: sc, action: fire, facts: {firer: death-star, target: colony-transport, table_entry: automatic, stated_hit: true}}
  expect: {verdict: legal, cites: ["5.2.7"], figures: {odds: 1}, says: "so the shot destroys the target"}
- id: sc-fire-scout
  title: Scouts cannot fire
  move: {ruleset: sc, action: fire, facts: {firer: scout}}
  expect: {verdict: illegal, cites: ["2.3"]}
- id: sc-fire-dying
  title: A ship destroyed this round still fires
  move: {ruleset: sc, action: fire, facts: {firer: corvette, condition: destroyed-this-round}}
  expect: {verdict: legal, cites: ["4.1.5"], says: still fires}
- id: sc-fire-denied
  title: Losses wait for the end of the round
  move: {ruleset: sc, action: fire, facts: {shot_denied: true, condition: destroyed-this-round}}
  expect: {verdict: illegal, cites: ["4.1.5"]}
- id: sc-fire-gone
  title: A ship destroyed earlier does not fire
  move: {ruleset: sc, action: fire, facts: {condition: destroyed-in-an-earlier-round}}
  expect: {verdict: illegal, cites: ["4.1.4"]}
- id: sc-fire-switch
  title: Targets are not switched
  move: {ruleset: sc, action: fire, facts: {target_chosen_first: false}}
  expect: {verdict: illegal, cites: ["4.1.5"]}
- id: sc-fire-shared
  title: Several may fire at one target
  move: {ruleset: sc, action: fire, facts: {firer: fighter, target_shared: true}}
  expect: {verdict: legal, cites: ["4.1.5"], says: Any number}
- id: sc-fire-far
  title: A target is in the hex
  move: {ruleset: sc, action: fire, facts: {same_hex: false}}
  expect: {verdict: illegal, cites: ["4.1.5"]}
- id: sc-fire-defender-first
  title: The attacker fires first
  move: {ruleset: sc, action: fire, facts: {defender_goes_first: true}}
  expect: {verdict: illegal, cites: ["4.1.5"]}
- id: sc-fire-twice
  title: A warship fires once
  move: {ruleset: sc, action: fire, facts: {shots: 2}}
  expect: {verdict: illegal, cites: ["4.1.4"]}
- id: sc-fire-weaponry
  title: What improved weaponry does is not in the book
  move: {ruleset: sc, action: fire, facts: {firer: fighter, shots: 2, improved_weaponry: true}}
  expect: {verdict: undecidable, cites: ["6.6.5"]}
- id: sc-fire-base
  title: A base fires like a ship
  move: {ruleset: sc, action: fire, facts: {firer: missile-base}}
  expect: {verdict: legal, cites: ["4.2.5"], says: just as ships}
- id: sc-fire-base-weaponry
  title: Bases lack improved weaponry
  move: {ruleset: sc, action: fire, facts: {firer: missile-base, improved_weaponry: true}}
  expect: {verdict: illegal, cites: ["6.6.5"]}
- id: sc-fire-base-weaponry-optional
  title: The optional rule gives it to them
  move: {ruleset: sc, action: fire, with: [optional], facts: {firer: missile-base, improved_weaponry: true}}
  expect: {verdict: legal, cites: ["6.6.5"], says: "The optional rule lets missile bases"}
- id: sc-combat-seven-on-one-die
  title: One die shows no seven
  move: {ruleset: sc, action: fire, facts: {firer: fighter, target: scout, roll: 7, stated_hit: false}}
  expect: {verdict: illegal, cites: ["4.1.5"], says: "cannot show a roll of 7"}
- id: sc-combat-one-on-two-dice
  title: Two dice show no one
  move: {ruleset: sc, action: fire, facts: {firer: corvette, target: fighter, table_entry: "10", roll: 1, stated_hit: false}}
  expect: {verdict: illegal, cites: ["4.1.5"], says: "cannot show a roll of 1"}
- id: sc-combat-two-on-two-dice
  title: Two on two dice is a plain miss
  move: {ruleset: sc, action: fire, facts: {firer: corvette, target: fighter, table_entry: "10", roll: 2, stated_hit: false}}
  expect: {verdict: legal, cites: ["4.1.5"], figures: {hit: false}}
- id: sc-fire-base-in-ship-battle
  title: A missile base does not help the fleet overhead
  move: {ruleset: sc, action: fire, facts: {firer: missile-base, target: corvette, in_ship_battle: true}}
  expect: {verdict: illegal, cites: ["4.2.1"]}
- id: sc-fire-at-base-in-ship-battle
  title: A missile base is no target while enemy ships remain
  move: {ruleset: sc, action: fire, facts: {firer: fighter, target: missile-base, in_ship_battle: true}}
  expect: {verdict: illegal, cites: ["4.2.1"]}
# The key's model-labelled disputes, as moves.
- id: sc-021
  title: A fighter's 5 destroys a scout
  move: {ruleset: sc, action: fire, facts: {firer: fighter, target: scout, stated_dice: 1, roll: 5, stated_hit: true}}
  expect: {verdict: legal, cites: ["4.1.5"]}
  figure_names: {kill_max: kill_number}
- id: sc-022
  title: A corvette's 2 misses a corvette
  move: {ruleset: sc, action: fire, facts: {firer: corvette, target: corvette, stated_dice: 1, roll: 2, stated_hit: true}}
  expect: {verdict: illegal, cites: ["4.1.5"]}
  figure_names: {kill_max: kill_number}
- id: sc-023
  title: An 11 is not a 10
  move: {ruleset: sc, action: fire, facts: {firer: corvette, target: fighter, table_entry: "10", stated_dice: 2, roll: 11, stated_hit: true}}
  expect: {verdict: illegal, cites: ["4.1.5"]}
  figure_names: {kill_max: kill_number}
- id: sc-024
  title: A corvette that was just hit fires back
  move: {ruleset: sc, action: fire, facts: {firer: corvette, target: corvette, condition: destroyed-this-round, roll: 1, stated_hit: true}}
  expect: {verdict: legal, cites: ["4.1.5"]}
- id: sc-026
  title: Bases lack improved weaponry
  move: {ruleset: sc, action: fire, facts: {firer: missile-base, target: fighter, improved_weaponry: true}}
  expect: {verdict: illegal, cites: ["6.6.5"]}
- id: sc-027
  title: The optional rule gives it to them
  move: {ruleset: sc, action: fire, with: [optional], facts: {firer: missile-base, target: fighter, improved_weaponry: true}}
  expect: {verdict: legal, cites: ["6.6.5"]}
- id: sc-028
  title: The opponent picks an unarmed attacker's hex
  move: {ruleset: sc, action: withdraw, facts: {side: attacker, attacker_warships: 0, defender_warships: 0, rounds_fought: 0, picks_own_hex: true}}
  expect: {verdict: illegal, cites: ["4.1.3"]}
- id: sc-029
  title: No withdrawal before a round
  move: {ruleset: sc, action: withdraw, facts: {side: defender, attacker_warships: 2, defender_warships: 1, rounds_fought: 0, leaves_some: true}}
  expect: {verdict: illegal, cites: ["4.1.4"]}
# Model-written disputes, set down from the rulebook before they were ruled on.
- id: sc-r1-19
  title: An unarmed attacker does not pick where to retreat
  move:
    ruleset: sc
    action: withdraw
    facts: {side: attacker, rounds_fought: 0, attacker_warships: 0, defender_warships: 0, picks_own_hex: true}
  expect: {verdict: illegal, cites: ["4.1.3"]}
- id: sc-r1-20
  title: The defender pulls out only the transports
  move:
    ruleset: sc
    action: withdraw
    facts: {side: defender, rounds_fought: 1, defender_warships: 2, leaves_some: true, picks_own_hex: false, before_attacker: false}
  expect: {verdict: legal, cites: ["4.1.4"]}
- id: sc-r1-21
  title: Eleven misses where ten is needed
  move:
    ruleset: sc
    action: fire
    facts: {firer: corvette, target: fighter, table_entry: "10", stated_dice: 2, roll: 11, stated_hit: true}
  expect: {verdict: illegal, cites: ["4.1.5"]}
- id: sc-r1-22
  title: A fighter just destroyed still kills a scout on a five
  move:
    ruleset: sc
    action: fire
    facts: {firer: fighter, target: scout, condition: destroyed-this-round, roll: 5, stated_hit: true}
  expect: {verdict: legal, cites: ["4.1.5"]}
- id: sc-r1-23
  title: A death star's shot needs the Attack Table
  move:
    ruleset: sc
    action: fire
    facts: {firer: death-star, target: fighter, roll: 3, stated_hit: true}
  expect: {verdict: undecidable, cites: ["4.1.5"]}
- id: sc-r1-40
  title: A base's second shot turns on the missing chart
  move:
    ruleset: sc
    action: fire
    with: [optional]
    facts: {firer: missile-base, target: corvette, shots: 2, improved_weaponry: true}
  expect: {verdict: undecidable, cites: ["6.6.5"]}
- id: sc-r2-15
  title: A private battle in a tournament
  move: {ruleset: sc, action: declare-combat, with: [tournament], facts: {intent: fight, in_private: true}}
  expect: {verdict: legal, cites: [3.10.5]}
- id: sc-r2-17
  title: The defender leaves in part after the attacker has
  move: {ruleset: sc, action: withdraw, facts: {rounds_fought: 1, side: defender, leaves_some: true, attacker_warships: 2, defender_warships: 2}}
  expect: {verdict: legal, cites: [4.1.4]}
- id: sc-r2-18
  title: A corvette just destroyed rolls its ten
  move: {ruleset: sc, action: fire, facts: {firer: corvette, target: fighter, condition: destroyed-this-round, table_entry: "10", stated_dice: 2, roll: 10, stated_hit: true}}
  expect: {verdict: legal, cites: [4.1.5]}
- id: sc-r2-19
  title: The optional rule does not say what the weaponry does
  move: {ruleset: sc, action: fire, with: [optional], facts: {firer: missile-base, target: corvette, table_entry: "1", improved_weaponry: true, shots: 2, roll: 1, stated_hit: true}}
  expect: {verdict: undecidable, cites: [6.6.5]}
- id: sc-r2-20
  title: A base's second roll without the optional rule
  move: {ruleset: sc, action: fire, facts: {firer: advanced-missile-base, target: corvette, table_entry: 1-2, improved_weaponry: true, shots: 2, roll: 2, stated_hit: true}}
  expect: {verdict: illegal, cites: [6.6.5]}
- id: sc-r3-24
  title: Unarmed attackers do not pick their retreat
  move:
    ruleset: sc
    action: withdraw
    facts: {side: attacker, rounds_fought: 0, attacker_warships: 0, defender_warships: 0, picks_own_hex: true}
  expect: {verdict: illegal, cites: [4.1.3]}
- id: sc-r3-25
  title: Part of a fleet withdraws after a round
  move:
    ruleset: sc
    action: withdraw
    facts: {side: attacker, rounds_fought: 1, attacker_warships: 3, defender_warships: 2, picks_own_hex: false,
      leaves_some: true}
  expect: {verdict: legal, cites: [4.1.4]}
- id: sc-r3-26
  title: A corvette destroyed this round still kills
  move:
    ruleset: sc
    action: fire
    facts: {firer: corvette, target: corvette, roll: 1, stated_hit: true, condition: destroyed-this-round, improved_weaponry: false}
  expect: {verdict: legal, cites: [4.1.5]}
- id: sc-r3-27
  title: Eleven misses an entry of 10
  move:
    ruleset: sc
    action: fire
    facts: {firer: corvette, target: fighter, roll: 11, stated_hit: true, table_entry: '10', stated_dice: 2}
  expect: {verdict: illegal, cites: [4.1.5]}
- id: sc-r3-28
  title: A death star's shot needs the table
  move:
    ruleset: sc
    action: fire
    facts: {firer: death-star, target: fighter, roll: 3, stated_hit: true}
  expect: {verdict: undecidable, cites: [4.1.5]}
# Model-written cases of rulings that were once wrong, and their relatives.
- id: sc-base-fires-at-base
  title: A missile base never fires at another
  move: {ruleset: sc, action: fire, facts: {firer: missile-base, target: missile-base, table_entry: '1', roll: 1, stated_hit: true}}
  expect: {verdict: illegal, cites: [4.2.1, 4.2.5]}
- id: sc-fire-in-open-space
  title: No shot is fired between stars
  move: {ruleset: sc, action: fire, facts: {firer: corvette, target: corvette, star_hex: false}}
  expect: {verdict: illegal, cites: ["3.8.2"]}
- id: sc-fire-at-a-shield
  title: Bases under a shield cannot be fired at
  move: {ruleset: sc, action: fire, facts: {firer: fighter, target: missile-base, planet_shield: true}}
  expect: {verdict: illegal, cites: ["4.2.3"]}
- id: sc-no-fight-across-hexes
  title: Ships in different hexes need not fight
  move: {ruleset: sc, action: declare-combat, facts: {intent: share-the-hex-without-fighting, same_hex: false}}
  expect: {verdict: legal, cites: ["4.1.1"]}
- id: sc-no-battle-to-hide
  title: Open space has no battle to keep public
  move: {ruleset: sc, action: declare-combat, facts: {intent: share-the-hex-without-fighting, star_hex: false, in_private: true}}
  expect: {verdict: legal, cites: ["3.8.2"]}
- id: sc-attacker-goes-first
  title: The attacker waits for nobody
  move: {ruleset: sc, action: withdraw, facts: {side: attacker, before_attacker: true, rounds_fought: 1}}
  expect: {verdict: legal, cites: ["4.1.4"]}
- id: sc-disarmed-mid-round
  title: Losing every warship does not cut a round short
  move: {ruleset: sc, action: withdraw, facts: {rounds_fought: 1, mid_round: true, attacker_warships: 0, defender_warships: 0}}
  expect: {verdict: illegal, cites: ["4.1.4"]}
