# Model-written cases.
- id: hf4-lobby-in-peace
  title: In peace
  move: {ruleset: hf4, action: lobby, facts: {politics: peace, paid: 1}}
  expect: {verdict: legal, says: "Cost in Aqua: 1, as stated", cites: [3A3f], figures: {cost: 1}}
- id: hf4-lobby-without-aqua
  title: Without Aqua
  move: {ruleset: hf4, action: lobby, facts: {politics: peace, aqua: 0}}
  expect: {verdict: illegal, cites: [3A3f]}
- id: hf4-lobby-in-war
  title: In War
  move: {ruleset: hf4, action: lobby, facts: {politics: war}}
  expect: {verdict: illegal, cites: [3A3f, 3D2e, 3C3b, 3C4a]}
- id: hf4-lobby-corruption-lingers
  title: Corruption lingers
  move: {ruleset: hf4, action: lobby, facts: {politics: truce, corrupt: true}}
  expect: {verdict: illegal, cites: [3D2g, 3D2]}
- id: hf4-lobby-in-an-empire
  title: In an Empire
  move: {ruleset: hf4, action: lobby, facts: {politics: space-empire}}
  expect: {verdict: illegal, cites: [3F4c]}
- id: hf4-lobby-in-a-republics-anarchy
  title: In a Republic's Anarchy
  move: {ruleset: hf4, action: lobby, facts: {politics: anarchy-in-republic}}
  expect: {verdict: legal, cites: [3A3f|O4b]}
- id: hf4-suborn-your-own
  title: Your own
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: red, own: true, paid: 0, bribes: 1}}
  expect: {verdict: legal, cites: [3D2b], says: "only the bribe", figures: {cost: 0, bribe_cost: 1}}
- id: hf4-suborn-the-example-of-4-aqua
  title: The example of 4 Aqua
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: red, color: yellow, paid: 4}}
  expect: {verdict: legal, cites: [3D2b], figures: {cost: 4}}
- id: hf4-suborn-too-poor
  title: Too poor
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: red, color: yellow, aqua: 3}}
  expect: {verdict: illegal, cites: [3D2b]}
- id: hf4-suborn-no-bribe
  title: No bribe
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: red, own: true, bribes: 0}}
  expect: {verdict: illegal, cites: [3D2b]}
- id: hf4-suborn-a-heroism-chit
  title: A heroism chit
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: red, own: true, bribes: 0, heroism_chits: 1}}
  expect: {verdict: legal, cites: [3B1a]}
- id: hf4-suborn-in-peace
  title: In peace
  move: {ruleset: hf4, action: suborn, facts: {politics: peace, player: red, own: true}}
  expect: {verdict: illegal, cites: [3D2]}
- id: hf4-suborn-twice
  title: Twice
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: red, own: true, suborned_this_turn: 1}}
  expect: {verdict: illegal, cites: [3D2b, 3C3d]}
- id: hf4-suborn-an-extremist
  title: An extremist
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: red, color: yellow, extremist: true}}
  expect: {verdict: illegal, cites: [3B2e]}
- id: hf4-suborn-white
  title: White
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: red, color: white}}
  expect: {verdict: illegal, cites: [3D6c]}
- id: hf4-suborn-white-without-a-home
  title: White without a home
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: red, color: white, white_has_home: false}}
  expect: {verdict: legal, cites: [3D6c]}
- id: hf4-suborn-white-without-module-2
  title: White without Module 2
  move: {ruleset: hf4, action: suborn, without: [module-2], facts: {politics: war, player: red, color: white, white_has_home: false}}
  expect: {verdict: illegal, cites: [3D6c]}
- id: hf4-suborn-future-wars
  title: Future Wars
  move: {ruleset: hf4, action: suborn, with: [modified-future-wars], facts: {politics: war, player: red, own: true}}
  expect: {verdict: illegal, cites: [3Ae]}
- id: hf4-keep-delegate-dismissed
  title: Dismissed
  move: {ruleset: hf4, action: keep-delegate, facts: {politics: war, player: green, ideology: unity}}
  expect: {verdict: illegal, cites: [3D2a, 3C3d], remedy: {corrupt: true}}
- id: hf4-keep-delegate-suborned
  title: Suborned
  move: {ruleset: hf4, action: keep-delegate, facts: {politics: war, player: green, ideology: unity, corrupt: true}}
  expect: {verdict: legal, cites: [3D2b]}
- id: hf4-keep-delegate-in-centrist
  title: In centrist
  move: {ruleset: hf4, action: keep-delegate, facts: {politics: war, player: green, ideology: centrist}}
  expect: {verdict: legal, cites: [3D2a], says: not dismissed}
- id: hf4-keep-delegate-evading-is-left-open
  title: Evading is left open
  move: {ruleset: hf4, action: keep-delegate, facts: {politics: war, player: green, ideology: unity, petitioned: true}}
  expect: {verdict: undecidable, cites: [3D2a]}
- id: hf4-remove-delegate-a-purge-takes-one
  title: A purge takes one
  move: {ruleset: hf4, action: remove-delegate, facts: {cause: purge}}
  expect: {verdict: legal, cites: [3C3c], says: no extremist}
- id: hf4-remove-delegate-not-two
  title: Not two
  move: {ruleset: hf4, action: remove-delegate, facts: {cause: purge, removed: 2}}
  expect: {verdict: illegal, cites: [3C3c]}
- id: hf4-remove-delegate-not-an-extremist
  title: Not an extremist
  move: {ruleset: hf4, action: remove-delegate, facts: {cause: purge, extremist: true}}
  expect: {verdict: illegal, cites: [3B2e]}
- id: hf4-remove-delegate-an-extremist-stays
  title: An extremist stays
  move: {ruleset: hf4, action: remove-delegate, facts: {cause: purge, extremist: true, removed: 0}}
  expect: {verdict: legal, cites: [3B2e]}
- id: hf4-remove-delegate-no-martial-law-in-war
  title: No martial law in War
  move: {ruleset: hf4, action: remove-delegate, facts: {cause: martial-law, politics: war}}
  expect: {verdict: illegal, cites: [3C3b]}
- id: hf4-remove-delegate-an-oust-takes-the-bribe
  title: An oust takes the bribe
  move: {ruleset: hf4, action: remove-delegate, facts: {cause: oust, corrupt: true}}
  expect: {verdict: legal, cites: [3D2c, 3D2d], says: lets you remove one corrupt delegate and, figures: {bribes_gained: 1}}
- id: hf4-remove-delegate-only-a-corrupt-one
  title: Only a corrupt one
  move: {ruleset: hf4, action: remove-delegate, facts: {cause: oust, corrupt: false}}
  expect: {verdict: illegal, cites: [3D2c, 3B3d]}
- id: hf4-remove-delegate-only-one
  title: Only one
  move: {ruleset: hf4, action: remove-delegate, facts: {cause: whistleblowing, corrupt: true, removed: 2}}
  expect: {verdict: illegal, cites: [3B3d]}
- id: hf4-remove-delegate-not-after-a-surrender
  title: Not after a surrender
  move: {ruleset: hf4, action: remove-delegate, facts: {cause: whistleblowing, corrupt: true, you_flipped: false}}
  expect: {verdict: illegal, cites: [3B3c]}
- id: hf4-remove-delegate-not-with-cubes-to-spare
  title: Not with cubes to spare
  move: {ruleset: hf4, action: remove-delegate, facts: {cause: take-back, at_cube_limit: false}}
  expect: {verdict: illegal, cites: [3A3f]}
- id: hf4-remove-delegate-a-purged-bribe-is-left-open
  title: A purged bribe is left open
  move: {ruleset: hf4, action: remove-delegate, facts: {cause: purge, corrupt: true, stated_bribes_gained: 1}}
  expect: {verdict: undecidable, cites: [3D2d]}
- id: hf4-use-ability-no-privilege-in-war
  title: No privilege in War
  move: {ruleset: hf4, action: use-ability, facts: {ability: faction-privilege, politics: war}}
  expect: {verdict: illegal, cites: [3C4f]}
- id: hf4-use-ability-a-privilege-in-peace
  title: A privilege in peace
  move: {ruleset: hf4, action: use-ability, facts: {ability: faction-privilege, politics: peace}}
  expect: {verdict: legal, cites: [3C4f]}
- id: hf4-use-ability-an-et-home-keeps-the-privilege
  title: An ET Home keeps the privilege
  move: {ruleset: hf4, action: use-ability, facts: {ability: faction-privilege, politics: war, home: et-home-bernal}}
  expect: {verdict: legal, cites: [3F1b]}
- id: hf4-use-ability-no-weapon-in-peace
  title: No weapon in peace
  move: {ruleset: hf4, action: use-ability, facts: {ability: faction-weapon, politics: peace}}
  expect: {verdict: illegal, cites: [3D6]}
- id: hf4-use-ability-an-et-home-unlocks-the-weapon
  title: An ET Home unlocks the weapon
  move: {ruleset: hf4, action: use-ability, facts: {ability: faction-weapon, politics: space-republic, home: et-home-bernal}}
  expect: {verdict: legal, cites: [3F1b]}
- id: hf4-use-ability-no-weapon-without-a-home
  title: No weapon without a home
  move: {ruleset: hf4, action: use-ability, facts: {ability: faction-weapon, politics: war, home: none}}
  expect: {verdict: illegal, cites: [3A3h]}
- id: hf4-use-ability-no-home-needed-without-module-2
  title: No home needed without Module 2
  move: {ruleset: hf4, action: use-ability, without: [module-2], facts: {ability: faction-weapon, politics: war, home: none}}
  expect: {verdict: legal, cites: [3D6]}
- id: hf4-use-ability-pirates-have-weapons
  title: Pirates have weapons
  move: {ruleset: hf4, action: use-ability, with: [age-of-piracy], facts: {ability: faction-weapon}}
  expect: {verdict: legal, cites: [3Ad]}
- id: hf4-use-ability-so-has-an-empires-anarchy
  title: So has an Empire's Anarchy
  move: {ruleset: hf4, action: use-ability, facts: {ability: faction-weapon, politics: anarchy-in-empire}}
  expect: {verdict: legal, cites: [3F5b]}
- id: hf4-use-ability-no-law-in-anarchy
  title: No Law in Anarchy
  move: {ruleset: hf4, action: use-ability, facts: {ability: law, politics: anarchy}}
  expect: {verdict: illegal, cites: [3C3b]}
- id: hf4-use-ability-no-law-in-an-empire
  title: No Law in an Empire
  move: {ruleset: hf4, action: use-ability, facts: {ability: law, politics: space-empire}}
  expect: {verdict: illegal, cites: [3F4c]}
- id: hf4-use-ability-anarchy-cards-work-in-war
  title: Anarchy cards work in War
  move: {ruleset: hf4, action: use-ability, facts: {ability: anarchy-ability, politics: war}}
  expect: {verdict: legal, cites: [3Ce]}
- id: hf4-use-ability-an-et-home-ability
  title: An ET Home Ability
  move: {ruleset: hf4, action: use-ability, facts: {ability: home-ability, politics: war, home: et-home-bernal}}
  expect: {verdict: legal, cites: [3F1c]}
- id: hf4-use-ability-an-et-homes-profit
  title: An ET Home's profit
  move: {ruleset: hf4, action: use-ability, facts: {ability: home-profit, politics: war, home: et-home-bernal, stated_profit: 2}}
  expect: {verdict: illegal, cites: [3F1d], figures: {profit: 1}}
- id: hf4-use-ability-no-profit-once-unanchored
  title: No profit once unanchored
  move: {ruleset: hf4, action: use-ability, facts: {ability: home-profit, home: none}}
  expect: {verdict: illegal, cites: [3E9a]}
- id: hf4-cross-defector-seat
  title: A defector's own Ideology has changed sides too
  move: {ruleset: hf4, action: keep-delegate,
    facts: {politics: war, player: red, defection: earlier, ideology: freedom}}
  expect: {verdict: legal, cites: ["3D2a"]}
- id: hf4-cross-defector-old-seat
  title: A defector's old bloc is now the enemy's
  move: {ruleset: hf4, action: keep-delegate,
    facts: {politics: war, player: red, defection: earlier, ideology: equality}}
  expect: {verdict: illegal, cites: ["3D2a"]}
- id: hf4-use-ability-pirate-et-home
  title: An ET Home Bernal unlocks nothing in the Age of Piracy
  move: {ruleset: hf4, action: use-ability, with: [age-of-piracy], facts: {ability: faction-weapon, politics: peace, home: et-home-bernal}}
  expect: {verdict: illegal, cites: ["3A3h"]}
- id: hf4-grounds-lobby
  title: Lobbying in peace
  move: {ruleset: hf4, action: lobby, facts: {politics: peace}}
  expect: {verdict: legal, cites: [3A3f], says: inactive Law}
- id: hf4-grounds-et-privilege
  title: An ET Home Bernal unlocks the privilege in peace
  move: {ruleset: hf4, action: use-ability, facts: {politics: space-republic, ability: faction-privilege, home: et-home-bernal}}
  expect: {verdict: legal, cites: [3F1b]}
- id: hf4-015
  title: Corruption outlasts Anarchy
  move: {ruleset: hf4, action: lobby, facts: {politics: peace, corrupt: true, aqua: 5, paid: 1}}
  expect: {verdict: illegal, cites: [3A3f]}
- id: hf4-027
  title: Three Aqua are too few
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: red, bribes: 2, aqua: 3, color: yellow}}
  expect: {verdict: illegal, cites: [3D2b], figures: {bribe_cost: 1, cost: 4}}
  figure_names: {bribes: bribe_cost, aqua: cost}
- id: hf4-028
  title: A heroism chit for your own
  move: {ruleset: hf4, action: suborn, facts: {politics: anarchy, player: green, bribes: 0, heroism_chits: 1, aqua: 1, own: true, paid: 0}}
  expect: {verdict: legal, cites: [3D2b, 3B1a], figures: {bribe_cost: 1, cost: 0}}
  figure_names: {bribes: bribe_cost, aqua: cost}
- id: hf4-029
  title: Only one in a Turn
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: gray, bribes: 2, aqua: 6, own: true, suborned_this_turn: 1}}
  expect: {verdict: illegal, cites: [3D2b]}
- id: hf4-030
  title: White without Module 2
  move: {ruleset: hf4, action: suborn, without: [module-2], facts: {politics: war, player: red, bribes: 2, aqua: 6, color: white, white_has_home: false}}
  expect: {verdict: illegal, cites: [3D6c]}
- id: hf4-031
  title: White without a Bernal
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: red, bribes: 2, aqua: 6, color: white, white_has_home: false}}
  expect: {verdict: legal, cites: [3D6c, 3D2b], figures: {bribe_cost: 1, cost: 4}}
  figure_names: {bribes: bribe_cost, aqua: cost}
- id: hf4-032
  title: White's Bernal is asked
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: red, bribes: 2, aqua: 6, color: white, white_has_home: null}}
  expect: {verdict: needs-facts, cites: [3D6c]}
- id: hf4-use-ability-right-profit
  title: A right claim stands (Profit in Aqua)
  move: {ruleset: hf4, action: use-ability, facts: {ability: home-profit, politics: war, home: et-home-bernal, stated_profit: 1}}
  expect: {verdict: legal, cites: [3F1d], says: 'Profit in Aqua: 1, as stated'}
- id: hf4-suborn-right-bribe-cost
  title: A right claim stands (Cost in bribes)
  move: {ruleset: hf4, action: suborn, facts: {politics: war, player: red, own: true, bribes: 1, stated_bribe_cost: 1}}
  expect: {verdict: legal, cites: [3D2b], says: 'Cost in bribes: 1, as stated'}
- id: hf4-r1-06
  title: A delegate still corrupt in peace cannot lobby
  move:
    ruleset: hf4
    action: lobby
    facts: {politics: peace, corrupt: true, aqua: 3, paid: 1}
  expect: {verdict: illegal, cites: ["3A3f|3D2|3D2g"]}
- id: hf4-r1-15
  title: Three Aqua cannot suborn another's delegate
  move:
    ruleset: hf4
    action: suborn
    facts: {politics: war, player: red, color: green, bribes: 1, aqua: 3}
  expect: {verdict: illegal, cites: ["3D2b"]}
- id: hf4-r1-16
  title: White with no Home Bernal can be suborned
  move:
    ruleset: hf4
    action: suborn
    facts: {politics: war, player: red, color: white, white_has_home: false, bribes: 1, aqua: 4}
  expect: {verdict: legal, cites: ["3D6c|3D2b"]}
- id: hf4-r1-17
  title: Suborning White turns on White's Home Bernal
  move:
    ruleset: hf4
    action: suborn
    facts: {politics: war, player: red, color: white, white_has_home: null, bribes: 2, aqua: 6}
  expect: {verdict: needs-facts, cites: ["3D6c"], asks: white_has_home}
- id: hf4-r2-31
  title: White is incorruptible with no Bernal when Module 2 is off
  move:
    ruleset: hf4
    action: suborn
    without: [module-2]
    facts: {politics: war, player: red, color: white, white_has_home: no, paid: 4}
  expect: {verdict: illegal, cites: ["3D6c"]}
- id: hf4-r3-12
  title: Three Aqua cannot suborn another's delegate
  move:
    ruleset: hf4
    action: suborn
    facts: {politics: war, player: green, color: yellow, bribes: 2, aqua: 3, suborned_this_turn: 0, extremist: false, corrupt: false}
  expect: {verdict: illegal, cites: ["3D2b"]}
- id: hf4-white-corrupt-kept
  title: White keeps a delegate in enemy ground by corrupting it
  move: {ruleset: hf4, action: keep-delegate, without: [module-2], facts: {politics: war, player: white, ideology: freedom, corrupt: true}}
  expect: {verdict: illegal, cites: [3C3d, 3D6c]}
- id: hf4-own-colour-delegate-dismissed
  title: A delegate in my own colour's Ideology is dismissed
  move: {ruleset: hf4, action: keep-delegate, facts: {politics: war, player: red, ideology: freedom, propaganda: loyalist}}
  expect: {verdict: legal, cites: [3B2c, 3D2a]}
- id: hf4-oust-in-age-of-piracy
  title: A propaganda oust in a variant with no propaganda
  move: {ruleset: hf4, action: remove-delegate, with: [age-of-piracy], facts: {cause: oust, corrupt: true}}
  expect: {verdict: illegal, cites: [3Ad]}
- id: hf4-centrist-propaganda
  title: Centrist shows no bloc
  move: {ruleset: hf4, action: keep-delegate, facts: {politics: war, player: red, ideology: centrist, propaganda: independence}}
  expect: {verdict: illegal, cites: [3A2f]}
- id: hf4-loyalist-et-privilege
  title: A Loyalist has no ET Home Bernal to keep a privilege
  move: {ruleset: hf4, action: use-ability, facts: {ability: faction-privilege, politics: war, player: yellow, home: et-home-bernal}}
  expect: {verdict: illegal, cites: [3F1]}
