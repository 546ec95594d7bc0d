# Model-written moves that use a piece of a removed module.

- id: hf3-setup-crash-bernal
  title: No Bernal rolls for a crash without the module
  move:
    ruleset: hf3
    action: hazard-roll
    without: [bernal]
    facts: {craft: bernal, roll: 3}
  expect: {verdict: illegal, cites: [R3]}

- id: hf3-setup-crash-sol-exit
  title: No starship Future is paid off without the Endgame
  move:
    ruleset: hf3
    action: hazard-roll
    without: [endgame]
    facts: {hazard: sol-exit, pays_to_skip: true}
  expect: {verdict: illegal, cites: [R7]}

- id: hf3-setup-radiation-cube
  title: No Mobile Factory meets radiation without Freighters
  move:
    ruleset: hf3
    action: radiation-roll
    without: [freighter]
    facts: {card: mobile-factory, roll: 1, net_thrust: 1, rad_hardness: 5}
  expect: {verdict: illegal, cites: [R2]}

- id: hf3-setup-flare-radiator
  title: No radiator meets a flare without supports
  move:
    ruleset: hf3
    action: solar-flare
    without: [support]
    facts: {card: radiator, place: site}
  expect: {verdict: illegal, cites: [R1]}

- id: hf3-setup-fuel-bernal
  title: No Bernal is fueled without the module
  move:
    ruleset: hf3
    action: convert-fuel
    without: [bernal]
    facts: {conversion: wt-to-fuel, amount: 1, place: leo, craft: bernal}
  expect: {verdict: illegal, cites: [R3]}

- id: hf3-setup-add-fuel-bernal
  title: No fuel is added to a Bernal without the module
  move:
    ruleset: hf3
    action: add-fuel
    without: [bernal]
    facts: {craft: bernal, tanks: 1}
  expect: {verdict: illegal, cites: [R3]}

- id: hf3-setup-mass-bernal
  title: No Bernal is weighed without the module
  move:
    ruleset: hf3
    action: adjust-mass
    without: [bernal]
    facts: {craft: bernal}
  expect: {verdict: illegal, cites: [R3]}

- id: hf3-setup-fogg-radiator
  title: No radiator is scrapped without supports
  move:
    ruleset: hf3
    action: dirt-refuel
    without: [support]
    facts: {dirt_thruster: operational, cards: [{kind: radiator, mass: 2}]}
  expect: {verdict: illegal, cites: [R1]}

- id: hf3-setup-fogg-bernal
  title: No Bernal scraps cards without the module
  move:
    ruleset: hf3
    action: dirt-refuel
    without: [bernal]
    facts: {dirt_thruster: operational, craft: bernal}
  expect: {verdict: illegal, cites: [R3]}

- id: hf3-setup-jettison-bernal
  title: No Bernal jettisons without the module
  move:
    ruleset: hf3
    action: jettison
    without: [bernal]
    facts: {what: cargo, craft: bernal}
  expect: {verdict: illegal, cites: [R3]}

- id: hf3-setup-tow-bernal
  title: No Bernal tows without the module
  move:
    ruleset: hf3
    action: tow
    without: [bernal]
    facts: {cube: freighter, craft: bernal}
  expect: {verdict: illegal, cites: [R3]}

- id: hf3-setup-load-cube
  title: No cargo goes to a Mobile Factory without Freighters
  move:
    ruleset: hf3
    action: transfer-cargo
    without: [freighter]
    facts: {to_stack: mobile-factory}
  expect: {verdict: illegal, cites: [R2]}

- id: hf3-setup-antitrust-colonist
  title: Antitrust takes no Colonist without the module
  move:
    ruleset: hf3
    action: antitrust
    without: [colonist]
    facts: {in_power: you, largest_set: 2, card: colonist}
  expect: {verdict: illegal, cites: [R4]}

- id: hf3-setup-odd-reactor
  title: No reactor is spent without supports
  move:
    ruleset: hf3
    action: industrialize
    without: [support]
    facts: {claim: you, odd_support: metallic-hydrogen}
  expect: {verdict: illegal, cites: [R1]}

- id: hf3-setup-lend-future
  title: Nothing is lent for a Future without the Endgame
  move:
    ruleset: hf3
    action: trade
    without: [endgame]
    facts: {item: component-for-a-future}
  expect: {verdict: illegal, cites: [R7]}

- id: hf3-setup-lend-dirtside
  title: No Dirtside is lent without Bernals
  move:
    ruleset: hf3
    action: trade
    without: [bernal]
    facts: {item: factory-as-dirtside}
  expect: {verdict: illegal, cites: [R3]}

- id: hf3-setup-starship-loss
  title: No starship leaves without the Endgame
  move:
    ruleset: hf3
    action: decommission
    without: [endgame]
    facts: {component: patent-card, cause: starship-future}
  expect: {verdict: illegal, cites: [R7]}
