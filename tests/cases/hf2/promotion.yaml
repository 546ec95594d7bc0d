# Model-written moves for: promote, keep-bernal-promoted.

- id: hf2-promote-colonist-promoted-on-hiiaka
  title: A colonist is promoted on Hi'iaka
  move: {ruleset: hf2, action: promote, facts: {card: colonist, lab.kind: factory, lab.science: tno-science}}
  expect: {verdict: legal, cites: ['20.5', '16.2'], says: A colonist is promoted at}
- id: hf2-promote-freighter-promoted-at-bernal-lab
  title: A freighter is promoted at a Bernal Lab
  move: {ruleset: hf2, action: promote, facts: {card: freighter, lab.kind: bernal, lab.science: science, lab.promoted: true}}
  expect: {verdict: legal, cites: ['18.6'], says: A freighter is promoted at}
- id: hf2-promote-gw-thruster-promoted-at-lab
  title: A GW thruster is promoted at a Lab
  move: {ruleset: hf2, action: promote, facts: {card: gw-thruster, lab.kind: undisputed-lab}}
  expect: {verdict: legal, cites: ['21.4'], says: A GW thruster becomes a}
- id: hf2-promote-inner-science-factory-no-lab
  title: An inner science factory is no Lab
  move: {ruleset: hf2, action: promote, facts: {card: colonist, lab.kind: factory, lab.science: science}}
  expect: {verdict: illegal, cites: [14.5B, '16.2']}
- id: hf2-promote-huya-example-has-no-factory
  title: The Huya example has no factory
  move: {ruleset: hf2, action: promote, facts: {card: colonist, lab.kind: claim, lab.science: tno-science}}
  expect: {verdict: undecidable, cites: ['16.2']}
- id: hf2-promote-crew-not-promoted
  title: A crew is not promoted
  move: {ruleset: hf2, action: promote, facts: {card: crew}}
  expect: {verdict: illegal, cites: ['20.5']}
- id: hf2-promote-defended-lab-needs-consent
  title: A defended Lab needs consent
  move: {ruleset: hf2, action: promote, facts: {card: colonist, lab.kind: undisputed-lab, lab.owner: opponent, permission: false, opposing_human: true}}
  expect: {verdict: illegal, cites: ['16.2'], remedy: {permission: true}}
- id: hf2-promote-undefended-lab-open-to-felon
  title: An undefended Lab is open to a felon
  move: {ruleset: hf2, action: promote, facts: {card: colonist, lab.kind: undisputed-lab, lab.owner: opponent, permission: false, opposing_human: false, felony_privilege: true}}
  expect: {verdict: legal, cites: ['16.2'], says: A colonist is promoted at}
- id: hf2-promote-bernal-needs-only-generator
  title: A Bernal needs only a generator
  move: {ruleset: hf2, action: promote, facts: {card: bernal, player: white, working_generator: true}}
  expect: {verdict: legal, cites: ['19.5'], says: A powered Bernal in its}
- id: hf2-promote-orange-needs-reactor
  title: Orange needs a reactor
  move: {ruleset: hf2, action: promote, facts: {card: bernal, player: orange, working_generator: true}}
  expect: {verdict: illegal, cites: ['19.5']}
- id: hf2-promote-bernal-adrift-not-promoted
  title: A Bernal adrift is not promoted
  move: {ruleset: hf2, action: promote, facts: {card: bernal, bernal_at_home: false, has_dirtside: false}}
  expect: {verdict: illegal, cites: ['19.5']}
- id: hf2-005
  title: A Bernal with a science dirtside is a Lab
  move: {ruleset: hf2, action: promote, facts: {player: white, card: gw-thruster, lab.kind: bernal, lab.promoted: true, lab.science: science}}
  expect: {verdict: legal, cites: [14.5B, '16.2']}
- id: hf2-006
  title: A guarded Lab turns on consent
  move: {ruleset: hf2, action: promote, facts: {player: purple, card: colonist, lab.kind: factory, lab.science: tno-science, lab.owner: opponent, opposing_human: true}}
  expect: {verdict: needs-facts, cites: ['16.2'], asks: permission}
- id: hf2-007
  title: A Push Factory powers a Bernal at Jupiter
  move: {ruleset: hf2, action: promote, facts: {player: white, card: bernal, bernal_at_home: false, has_dirtside: true, working_generator: true, solar_powered: true, zone: jupiter, push_factory: true}}
  expect: {verdict: legal, cites: ['19.5', 14.5C]}
- id: hf2-r1-09
  title: An undefended Lab is used as a felony
  move:
    ruleset: hf2
    action: promote
    facts: {player: red, card: gw-thruster, lab.kind: factory, lab.science: tno-science, lab.owner: opponent,
      permission: false, human_present: true, opposing_human: false, felony_privilege: true, politics: war}
  expect: {verdict: legal, cites: ["16.2"]}
- id: hf2-r1-22
  title: Another player's Push Factory carries solar power to Saturn
  move:
    ruleset: hf2
    action: promote
    facts: {player: white, card: bernal, has_dirtside: true, bernal_at_home: false, working_generator: true,
      solar_powered: true, zone: saturn, push_factory: true}
  expect: {verdict: legal, cites: ["19.5"]}
- id: hf2-r2-17
  title: An emancipated robot guards a Lab
  move:
    ruleset: hf2
    action: promote
    facts: {player: red, card: freighter, lab.kind: factory, lab.science: tno-science, lab.owner: opponent, permission: false, opposing_human: true, human_present: true, politics: anarchy}
  expect: {verdict: illegal, cites: ['16.2', 16.3|20.2|16.2]}
- id: hf2-r2-18
  title: A Bernal with a science dirtside promotes a thruster
  move:
    ruleset: hf2
    action: promote
    facts: {player: purple, card: gw-thruster, lab.kind: bernal, lab.science: science, lab.promoted: true, has_dirtside: true}
  expect: {verdict: legal, cites: [14.5B|16.2|21.4]}
- id: hf2-r2-19
  title: Orange cannot promote with a generator alone
  move:
    ruleset: hf2
    action: promote
    facts: {player: orange, card: bernal, bernal_at_home: true, working_generator: true, working_reactor: false}
  expect: {verdict: illegal, cites: ['19.5']}
- id: hf2-r3-22
  title: Orange's Bernal is not promoted by a generator
  move: {ruleset: hf2, action: promote, facts: {player: orange, card: bernal, bernal_at_home: true, working_generator: true, working_reactor: false}}
  expect: {verdict: illegal, cites: ["19.5"]}
- id: hf2-promote-refusal-means-that-lab-is-opponents
  title: A refusal means that the Lab is an opponent's
  move: {ruleset: hf2, action: promote, facts: {card: colonist, lab.kind: undisputed-lab, permission: false, opposing_human: true}}
  expect: {verdict: illegal, cites: ['16.2']}
- id: hf2-promote-my-own-unpromoted-bernal-is-no
  title: My own unpromoted Bernal is no Lab
  move: {ruleset: hf2, action: promote, facts: {card: colonist, lab.kind: bernal, lab.science: science, bernal_promoted: false}}
  expect: {verdict: illegal, cites: [14.5B]}
- id: hf2-promote-promoted-bernal-is-not-promoted-again
  title: A promoted Bernal is not promoted again
  move: {ruleset: hf2, action: promote, facts: {card: bernal, bernal_promoted: true, player: red, working_generator: true}}
  expect: {verdict: illegal, cites: ['16.2']}
- id: hf2-promote-bernal-in-starship-needs-no-dirtside
  title: A Bernal in a starship needs no dirtside
  move: {ruleset: hf2, action: promote, with: [interstellar], facts: {card: bernal, player: red, working_generator: true, bernal_at_home: false, has_dirtside: false}}
  expect: {verdict: legal, cites: [24.0B]}
- id: hf2-keep-bernal-promoted-solar-works-at-mars
  title: Solar works at Mars
  move: {ruleset: hf2, action: keep-bernal-promoted, facts: {player: white, working_generator: true, solar_powered: true, zone: mars}}
  expect: {verdict: legal, cites: ['19.5'], says: A Bernal stays promoted wherever}
- id: hf2-keep-bernal-promoted-solar-fails-at-ceres
  title: Solar fails at Ceres
  move: {ruleset: hf2, action: keep-bernal-promoted, facts: {player: white, working_generator: true, solar_powered: true, zone: ceres}}
  expect: {verdict: illegal, cites: ['19.5']}
- id: hf2-keep-bernal-promoted-push-reaches-saturn
  title: A push reaches Saturn
  move: {ruleset: hf2, action: keep-bernal-promoted, facts: {player: white, working_generator: true, solar_powered: true, zone: saturn, push_factory: true}}
  expect: {verdict: legal, cites: [14.5C], says: A Bernal stays promoted wherever}
- id: hf2-keep-bernal-promoted-push-does-not-reach-uranus
  title: A push does not reach Uranus
  move: {ruleset: hf2, action: keep-bernal-promoted, facts: {player: white, working_generator: true, solar_powered: true, zone: uranus, push_factory: true}}
  expect: {verdict: illegal, cites: ['19.5']}
- id: hf2-keep-bernal-promoted-bernals-generator-lacks-its-radiator
  title: A Bernal's generator lacks its radiator
  move: {ruleset: hf2, action: keep-bernal-promoted, facts: {player: red, supports_needed: [radiator], supports_aboard: [electric-generator]}}
  expect: {verdict: illegal, cites: ['19.5']}
- id: hf2-keep-bernal-promoted-greens-bernal-beams-its-own-power
  title: Green's Bernal beams its own power
  move: {ruleset: hf2, action: keep-bernal-promoted, facts: {player: green, working_generator: true, solar_powered: true, zone: jupiter, has_dirtside: true}}
  expect: {verdict: legal, cites: [14.5C]}
- id: hf2-greens-ersatz-bernal-beams-power-to-jupiter
  title: Green's Ersatz-Bernal beams power to Jupiter
  move: {ruleset: hf2, action: keep-bernal-promoted, facts: {player: green, working_generator: true, solar_powered: true, zone: jupiter, ersatz_bernal: true, has_dirtside: false}}
  expect: {verdict: legal, cites: ['19.5']}
- id: hf2-a-bernal-with-no-dirtside-is-no-lab
  title: A Bernal with no dirtside is no Lab
  move: {ruleset: hf2, action: promote, facts: {card: colonist, lab: {kind: bernal}, has_dirtside: false, bernal_promoted: true}}
  expect: {verdict: illegal, cites: ['16.2']}
- id: hf2-a-starship-needs-no-lab
  title: A starship needs no Lab
  move: {ruleset: hf2, action: promote, with: [interstellar], facts: {card: colonist, lab: {kind: none}, in_starship: true}}
  expect: {verdict: legal, cites: [24.3B]}
- id: hf2-consent-left-open-is-asked
  title: Consent left open is asked
  move: {ruleset: hf2, action: promote, facts: {card: colonist, lab: {kind: factory, science: tno-science}, permission: null}}
  expect: {verdict: needs-facts, cites: ['16.2'], asks: permission}
