# Model-written cases from the book.
- id: hf3-promote-at-tno-factory-with-no
  title: At a TNO factory with no supports
  move: {ruleset: hf3, action: promote, facts: {card: gw-thruster, lab: {kind: factory, science: tno-science}, missing_support: reactor}}
  expect: {verdict: legal, cites: [I13.1, I13.1.1, K4.1], says: A Freighter}
- id: hf3-promote-at-ordinary-science-factory
  title: At an ordinary science factory
  move: {ruleset: hf3, action: promote, facts: {card: colonist, lab: {kind: factory, science: science}}}
  expect: {verdict: illegal, cites: [I13.1.1, Q1.6]}
- id: hf3-promote-at-bernal-lab
  title: At a Bernal Lab
  move: {ruleset: hf3, action: promote, facts: {card: freighter, lab: {kind: bernal, science: science}}}
  expect: {verdict: legal, cites: [I13.1.1, O2]}
- id: hf3-promote-at-unpromoted-bernal
  title: At an unpromoted Bernal
  move: {ruleset: hf3, action: promote, facts: {card: freighter, lab: {kind: bernal, science: science, promoted: false}}}
  expect: {verdict: illegal, cites: [I13.1.1]}
- id: hf3-promote-on-dirtside-bernal-lab
  title: On the Dirtside of a Bernal Lab
  move: {ruleset: hf3, action: promote, facts: {card: freighter, at_lab: false}}
  expect: {verdict: illegal, cites: [I13.1, O2]}
- id: hf3-promote-at-blue-goo-colony
  title: At a Blue Goo colony
  move: {ruleset: hf3, action: promote, facts: {card: colonist, lab: {kind: space-colony, science: science, blue_goo: true}}}
  expect: {verdict: legal, cites: [Q2.11.3, Q2.11.1]}
- id: hf3-promote-at-blue-goo-ersatz-bernal
  title: At a Blue Goo Ersatz-Bernal
  move: {ruleset: hf3, action: promote, facts: {card: colonist, lab: {kind: ersatz-bernal, blue_goo: true}}}
  expect: {verdict: legal, cites: [Q2.11.3]}
- id: hf3-promote-robonaut-has-no-purple-side
  title: A robonaut has no purple side
  move: {ruleset: hf3, action: promote, facts: {card: robonaut}}
  expect: {verdict: illegal, cites: [I13]}
- id: hf3-promote-not-from-hand
  title: Not from hand
  move: {ruleset: hf3, action: promote, facts: {in_hand: true}}
  expect: {verdict: illegal, cites: [I13]}
- id: hf3-promote-at-lent-lab
  title: At a lent Lab
  move: {ruleset: hf3, action: promote, facts: {card: colonist, lab: {kind: undisputed-lab, owner: opponent}, permission: true}}
  expect: {verdict: legal, cites: [I13.1.2, D10], says: An opponent's Lab may be used}
- id: hf3-promote-at-hijacked-factory-lab
  title: At a hijacked factory Lab
  move: {ruleset: hf3, action: promote, facts: {card: colonist, lab: {kind: factory, science: tno-science, owner: opponent}, permission: false, politics: anarchy, human_present: true}}
  expect: {verdict: legal, cites: [I13.1.2], says: Using an opponent's Lab without consent}
- id: hf3-promote-at-hijacked-bernal-lab
  title: At a hijacked Bernal Lab
  move: {ruleset: hf3, action: promote, facts: {card: colonist, lab: {kind: bernal, owner: opponent}, permission: false, politics: anarchy, human_present: true}}
  expect: {verdict: illegal, cites: [I13.1.2, D10]}
- id: hf3-promote-bernal-at-home
  title: A Bernal at home
  move: {ruleset: hf3, action: promote, facts: {card: bernal, bernal_at_home: true, has_dirtside: false}}
  expect: {verdict: legal, cites: [I13.2], says: needs no Lab}
- id: hf3-promote-bernal-with-dirtside
  title: A Bernal with a Dirtside
  move: {ruleset: hf3, action: promote, facts: {card: bernal, bernal_at_home: false, has_dirtside: true}}
  expect: {verdict: legal, cites: [I13.2], says: A supported Bernal is promoted in}
- id: hf3-promote-bernal-adrift
  title: A Bernal adrift
  move: {ruleset: hf3, action: promote, facts: {card: bernal, bernal_at_home: false, has_dirtside: false}}
  expect: {verdict: illegal, cites: [I13.2]}
- id: hf3-promote-bernal-with-no-generator
  title: A Bernal with no generator
  move: {ruleset: hf3, action: promote, facts: {card: bernal, missing_support: generator, bernal_at_home: true, has_dirtside: false}}
  expect: {verdict: illegal, cites: [I13.2.1]}
- id: hf3-promote-bernal-on-magnetoshell
  title: A Bernal on the Magnetoshell
  move: {ruleset: hf3, action: promote, facts: {card: bernal, magnetoshell: true, bernal_at_home: true, has_dirtside: false}}
  expect: {verdict: illegal, cites: [Q2.6.1]}
- id: hf3-keep-bernal-promoted-new-support-in-place
  title: The new support is in place
  move: {ruleset: hf3, action: keep-bernal-promoted, facts: {missing_support: none, swapped_in_transfer: true}}
  expect: {verdict: legal, cites: [I13.2.3], says: A Bernal stays promoted if it}
- id: hf3-keep-bernal-promoted-not-without-module
  title: Not without the module
  move: {ruleset: hf3, action: keep-bernal-promoted, without: [bernal], facts: {}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-keep-bernal-promoted-solar-power-at-mars
  title: Solar power at Mars
  move: {ruleset: hf3, action: keep-bernal-promoted, facts: {missing_support: none, solar_powered: true, zone: mars}}
  expect: {verdict: legal, cites: [I13.2.2]}
- id: hf3-keep-bernal-promoted-solar-power-at-ceres
  title: Solar power at Ceres
  move: {ruleset: hf3, action: keep-bernal-promoted, facts: {solar_powered: true, zone: ceres, player: red}}
  expect: {verdict: illegal, cites: [I13.2.2]}
- id: hf3-keep-bernal-promoted-lent-push-at-saturn
  title: A lent push at Saturn
  move: {ruleset: hf3, action: keep-bernal-promoted, facts: {missing_support: none, solar_powered: true, zone: saturn, player: red, push_factory: lent}}
  expect: {verdict: legal, cites: [I13.2.2.1, D7], says: With a push factory}
- id: hf3-keep-bernal-promoted-push-at-uranus
  title: A push at Uranus
  move: {ruleset: hf3, action: keep-bernal-promoted, facts: {solar_powered: true, zone: uranus, player: red, push_factory: own}}
  expect: {verdict: illegal, cites: [I13.2.2, I13.2.2.1]}
- id: hf3-keep-bernal-promoted-green-at-neptune
  title: Green at Neptune
  move: {ruleset: hf3, action: keep-bernal-promoted, facts: {missing_support: none, solar_powered: true, zone: neptune, player: green}}
  expect: {verdict: legal, cites: [Q2.9.2], says: Green's Bernal can use solar supports}
- id: hf3-keep-bernal-promoted-support-lost
  title: The support is lost
  move: {ruleset: hf3, action: keep-bernal-promoted, facts: {missing_support: generator}}
  expect: {verdict: illegal, cites: [I13.2.1]}
- id: hf3-keep-bernal-promoted-support-exchanged
  title: The support is exchanged
  move: {ruleset: hf3, action: keep-bernal-promoted, facts: {missing_support: generator, swapped_in_transfer: true}}
  expect: {verdict: legal, cites: [I13.2.3], says: Being without a support in the}
- id: hf3-keep-bernal-promoted-ersatz-bernal-needs-none
  title: An Ersatz-Bernal needs none
  move: {ruleset: hf3, action: keep-bernal-promoted, facts: {missing_support: generator, ersatz: true}}
  expect: {verdict: legal, cites: [Q2.9.1, B5], says: An Ersatz-Bernal is always promoted}
- id: hf3-promote-own-bernal-unpromoted
  title: Your unpromoted Bernal is no Lab
  move: {ruleset: hf3, action: promote, facts: {card: freighter, bernal_promoted: false, lab: {kind: bernal,
    science: science}}}
  expect: {verdict: illegal, cites: [I13.1.1]}
- id: hf3-promote-own-bernal-no-dirtside
  title: Your Bernal with no Dirtside is no Lab
  move: {ruleset: hf3, action: promote, facts: {card: freighter, has_dirtside: false, lab: {kind: bernal,
    science: science}}}
  expect: {verdict: illegal, cites: [I13.1.1]}
- id: hf3-promote-lent-bernal-own-unpromoted
  title: Your own Bernal does not matter at a lent Lab
  move: {ruleset: hf3, action: promote, facts: {card: freighter, bernal_promoted: false,
    has_dirtside: false, permission: true, lab: {kind: bernal, science: science, owner: opponent}}}
  expect: {verdict: legal, cites: [I13.1.2]}
- id: hf3-promote-eureka-factory
  title: A factory on Eureka is no Lab either way
  move: {ruleset: hf3, action: promote, facts: {card: freighter, lab: {kind: factory,
    unsettled_eureka: true}}}
  expect: {verdict: illegal, cites: [I13.1.1]}
- id: hf3-040
  title: On the science site and not at the Bernal
  move: {ruleset: hf3, action: promote, facts: {player: white, card: freighter, lab: {kind: factory, science: science}, bernal_promoted: true}}
  expect: {verdict: illegal, cites: ["I13.1.1|O2|Q1.6"]}
- id: hf3-041
  title: A solar Bernal at Jupiter
  move: {ruleset: hf3, action: promote, facts: {player: red, card: bernal, bernal_at_home: false, has_dirtside: true, solar_powered: true, zone: jupiter, push_factory: none}}
  expect: {verdict: illegal, cites: [I13.2.2]}
- id: hf3-042
  title: A solar Bernal at Jupiter with a push factory
  move: {ruleset: hf3, action: promote, facts: {player: red, card: bernal, bernal_at_home: false, has_dirtside: true, solar_powered: true, zone: jupiter, push_factory: own}}
  expect: {verdict: legal, cites: [I13.2.2.1]}
- id: hf3-r1-06
  title: A lent push factory powers a Bernal at Saturn
  move:
    ruleset: hf3
    action: promote
    facts: {player: red, card: bernal, bernal_at_home: false, has_dirtside: true, zone: saturn,
      solar_powered: true, push_factory: lent}
  expect: {verdict: legal, cites: [I13.2.2.1|D7]}
- id: hf3-r1-40
  title: Eureka's science is unsettled
  move:
    ruleset: hf3
    action: promote
    facts: {player: white, card: freighter, bernal_promoted: true, bernal_at_home: false,
      lab: {kind: bernal, promoted: true, has_dirtside: true, unsettled_eureka: true}}
  expect: {verdict: undecidable, cites: [Q1.2]}
- id: hf3-r2-36
  title: A Bernal away from home needs a Dirtside to promote
  move:
    ruleset: hf3
    action: promote
    facts: {player: green, card: bernal, bernal_at_home: false, missing_support: none, solar_powered: false, performer: crew}
  expect: {verdict: needs-facts, cites: [I13.2]}
- id: hf3-r3-23
  title: A Bernal Lab is not hijacked in Anarchy
  move:
    ruleset: hf3
    action: promote
    facts: {card: gw-thruster, politics: anarchy, player: red, human_present: true, permission: false,
      lab: {kind: bernal, owner: opponent, science: science}}
  expect: {verdict: illegal, cites: [I13.1.2|B6.2|D10]}
- id: hf3-promote-nobodys-lab
  title: A Lab is someone's
  move: {ruleset: hf3, action: promote, facts: {card: freighter, lab: {kind: factory, science: tno-science, owner: nobody}}}
  expect: {verdict: illegal, cites: [I13.1.1]}
- id: hf3-promote-bernal-twice
  title: A promoted Bernal is not promoted again
  move: {ruleset: hf3, action: promote, facts: {card: bernal, bernal_at_home: true, bernal_promoted: true}}
  expect: {verdict: illegal, cites: [I13]}
- id: hf3-a-purple-card-is-not-promoted-again
  title: A purple card is not promoted again
  move: {ruleset: hf3, action: promote, facts: {card: freighter, lab: {kind: undisputed-lab}, already_promoted: true}}
  expect: {verdict: illegal, cites: [I13]}
