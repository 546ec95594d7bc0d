# Model-written cases in which a rule of one chapter, a variant or a Future bears on another's move.
- id: hf4-cross-petition-said
  title: A petition already made needs no list of delegates
  move: {ruleset: hf4, action: boost,
    facts: {politics: war, petitioned_in: [unity]}}
  expect: {verdict: legal, cites: ["3D3"]}
- id: hf4-cross-petition-elsewhere
  title: A petition in another Ideology is no help
  move: {ruleset: hf4, action: boost,
    facts: {politics: war, petitioned_in: [honor], delegates: [], player: red}}
  expect: {verdict: illegal, cites: ["3D4b"]}
- id: hf4-cross-honor-said
  title: A petition in honor allows a trade between enemies
  move: {ruleset: hf4, action: trade,
    facts: {politics: war, player: red, opponent: yellow, honor_petition: true}}
  expect: {verdict: legal, cites: ["3D5c"]}
- id: hf4-cross-white-unasked
  title: White's extremist allows a deal with no petition
  move: {ruleset: hf4, action: trade,
    facts: {politics: war, player: white, opponent: red, petitions: false}}
  expect: {verdict: legal, cites: ["3D5c"]}
- id: hf4-cross-gray-unasked
  title: Gray's extremist allows FINAO with no petition
  move: {ruleset: hf4, action: pay-finao,
    facts: {politics: war, player: gray, petitions: false}}
  expect: {verdict: legal, cites: ["3D3"]}
- id: hf4-cross-gray-variant
  title: Without extremists Gray must petition for FINAO
  move: {ruleset: hf4, action: pay-finao, with: [modified-future-wars],
    facts: {politics: war, player: gray, petitions: false}}
  expect: {verdict: illegal, cites: ["3D5e"]}
- id: hf4-cross-pirate-truce
  title: The Age of Piracy has no truce
  move: {ruleset: hf4, action: truce, with: [age-of-piracy],
    facts: {player: white, bribes: 4}}
  expect: {verdict: illegal, cites: ["3Ad"]}
- id: hf4-cross-pirate-lord
  title: The Age of Piracy has no space lord
  move: {ruleset: hf4, action: end-game, with: [age-of-piracy],
    facts: {won_war_this_turn: true, has_extremist: true}}
  expect: {verdict: illegal, cites: ["3Ad"]}
- id: hf4-cross-empire-elevator
  title: A Space Empire has no ET Home to build from
  move: {ruleset: hf4, action: build-elevator,
    facts: {politics: space-empire, bernal: lofstrom-loop, zone: jupiter}}
  expect: {verdict: illegal, cites: ["3F5b"]}
- id: hf4-cross-republic-flip
  title: A Space Republic has no propaganda to flip
  move: {ruleset: hf4, action: flip-propaganda,
    facts: {politics: space-republic, cause: diplomacy, extremist: false}}
  expect: {verdict: illegal, cites: ["3F5a"]}
- id: hf4-cross-variant-defect
  title: Nobody defects without extremists
  move: {ruleset: hf4, action: defect, with: [modified-future-wars],
    facts: {uncolonized_factories: 0}}
  expect: {verdict: illegal, cites: ["3Ae"]}
- id: hf4-cross-variant-victory
  title: No attack is victorious in a game without combat
  move: {ruleset: hf4, action: claim-victory, with: [modified-future-wars],
    facts: {harm: damage}}
  expect: {verdict: illegal, cites: ["3D9"]}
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
- id: hf4-cross-soft-gun
  title: A fire value does not make a soft card a gun
  move: {ruleset: hf4, action: fire,
    facts: {weapon: gun, rad_hardness: 7, fire_value: 2, target: space}}
  expect: {verdict: illegal, cites: ["3E3b"]}
- id: hf4-cross-dark-mirror
  title: A fire value does not power a mirror
  move: {ruleset: hf4, action: fire,
    facts: {player: red, weapon: fighting-mirror, powersat: false, fire_value: 2, target: space}}
  expect: {verdict: illegal, cites: ["3E3c"]}
- id: hf4-cross-hold-mirror
  title: A mirror with no Powersat need not fire
  move: {ruleset: hf4, action: hold-fire,
    facts: {politics: war, range: colocated, player: red, weapon: fighting-mirror, powersat: false}}
  expect: {verdict: legal, cites: ["3D8g"]}
- id: hf4-cross-hold-green-mirror
  title: Green's mirror must fire even with no Powersat
  move: {ruleset: hf4, action: hold-fire,
    facts: {politics: war, range: colocated, player: green, weapon: fighting-mirror, powersat: false}}
  expect: {verdict: illegal, cites: ["3D8g"]}
- id: hf4-cross-hold-soft
  title: A card of rad-hardness 7 has no gun to fire
  move: {ruleset: hf4, action: hold-fire,
    facts: {politics: war, range: colocated, weapon: gun, rad_hardness: 7}}
  expect: {verdict: legal, cites: ["3D8g"]}
- id: hf4-cross-hold-eclipsed
  title: A raygun in a Dyson Bubble's shade need not fire
  move: {ruleset: hf4, action: hold-fire,
    facts: {politics: war, range: colocated, weapon: raygun, solar_powered: true, dyson_bubble: true}}
  expect: {verdict: legal, cites: ["3D8g"]}
- id: hf4-cross-purple-dive
  title: The book is split on Purple's manned dive-bomb
  move: {ruleset: hf4, action: launch-kamikaze,
    facts: {politics: war, player: purple, humans_aboard: true, dive_bomb: true}}
  expect: {verdict: undecidable, cites: ["3A3e"]}
- id: hf4-cross-purple-dive-shot
  title: The same doubt hangs over its attack
  move: {ruleset: hf4, action: fire,
    facts: {player: purple, weapon: kamikaze, target: site, humans_aboard: true, dive_bomb: true,
      bribe_paid: true}}
  expect: {verdict: undecidable, cites: ["3A3e"]}
- id: hf4-cross-free-comet
  title: After Footfall a comet strikes for no bribe
  move: {ruleset: hf4, action: move-dropstone,
    facts: {player: red, origin: synodic-comet, zone: mars, comet: true, bribe_paid: false}}
  expect: {verdict: legal, cites: ["3F2g"]}
- id: hf4-cross-black-hole-moonlet
  title: A Mini-Black Hole moonlet strikes in its 2nd Turn
  move: {ruleset: hf4, action: move-dropstone,
    facts: {origin: other-site, moonlet: true, origin_zone: neptune, zone: neptune, turn: 2}}
  expect: {verdict: legal, cites: ["3D7e"]}
- id: hf4-cross-black-hole-stray
  title: It strikes only in its planet's Zone
  move: {ruleset: hf4, action: move-dropstone,
    facts: {origin: other-site, moonlet: true, origin_zone: neptune, zone: uranus}}
  expect: {verdict: illegal, cites: ["3D7e"]}
- id: hf4-cross-invited-in-peace
  title: The other bloc's invitation in peace is a core matter
  move: {ruleset: hf4, action: claim-jump,
    facts: {politics: peace, relation: enemy, mobile_factory: true, permission: true}}
  expect: {verdict: undecidable, cites: ["3E8a"]}
- id: hf4-cross-prisoners-glory
  title: Prisoners give up the glory that they carry
  move: {ruleset: hf4, action: handle-prisoners,
    facts: {treatment: hold, glory_left: true}}
  expect: {verdict: illegal, cites: ["3D9d"]}
- id: hf4-cross-execution
  title: Prisoners may be executed in War
  move: {ruleset: hf4, action: handle-prisoners,
    facts: {treatment: execute}}
  expect: {verdict: legal, cites: ["3A3a"]}
- id: hf4-cross-no-diplomats
  title: A dissolved assembly scores nothing for the SSO Diplomatic
  move: {ruleset: hf4, action: score,
    facts: {result: loyalist, sso_delegates: 2, stated_bernal_vp: 2}}
  expect: {verdict: illegal, cites: ["3G1"]}
