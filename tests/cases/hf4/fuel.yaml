# Model-written cases.
- id: hf4-adjust-mass-cargo-moves-both-chits
  title: Cargo moves both chits
  move: {ruleset: hf4, action: adjust-mass, facts: {dry_mass: 4, wet_mass: 8, mass_change: 3}}
  expect: {verdict: legal, cites: [F2b, F1b], figures: {dry_mass: 7, wet_mass: 11}}
- id: hf4-adjust-mass-cargo-does-not-leave-the-wet-mass-alone
  title: Cargo does not leave the Wet Mass alone
  move: {ruleset: hf4, action: adjust-mass, facts: {dry_mass: 6, wet_mass: 9, mass_change: -2, stated_wet_mass: 9}}
  expect: {verdict: illegal, cites: [F2b], figures: {wet_mass: 7}}
- id: hf4-adjust-mass-shedding-everything-stops-at-1
  title: Shedding everything stops at 1
  move: {ruleset: hf4, action: adjust-mass, facts: {dry_mass: 3, wet_mass: 5, mass_change: -3}}
  expect: {verdict: legal, cites: [F2a], figures: {dry_mass: 1, wet_mass: 3}}
- id: hf4-adjust-mass-a-red-line-between-whole-masses-is-confirmed
  title: A red line between whole Masses is confirmed
  move: {ruleset: hf4, action: adjust-mass, facts: {dry_mass: 4, wet_mass: 17/2, mass_change: 1, stated_wet_mass: 19/2}}
  expect: {verdict: undecidable, cites: [F2b], asks: wet_mass_after}
- id: hf4-adjust-mass-a-confirmed-red-line-decides
  title: A confirmed red line decides
  move: {ruleset: hf4, action: adjust-mass, facts: {dry_mass: 4, wet_mass: 17/2, mass_change: 1, stated_wet_mass: 9, wet_mass_after: 19/2}}
  expect: {verdict: illegal, cites: [F2b]}
- id: hf4-add-fuel-four-aquas-take-dry-mass-6-to-10
  title: Four Aquas take Dry Mass 6 to 10
  move: {ruleset: hf4, action: add-fuel, facts: {dry_mass: 6, tanks: 4, stated_wet_mass: 10}}
  expect: {verdict: legal, cites: [F3b, G1b], figures: {dry_mass: 6, wet_mass: 10}}
- id: hf4-add-fuel-water-poured-into-dirt-is-dirt
  title: Water poured into dirt is dirt
  move: {ruleset: hf4, action: add-fuel, facts: {wet_mass: 20, tanks: 2, grade: dirt, added_grade: water}}
  expect: {verdict: legal, cites: [F4d, F4a, F4c], figures: {wet_mass: 22, grade: dirt}}
- id: hf4-add-fuel-dirt-spoils-water
  title: Dirt spoils water
  move: {ruleset: hf4, action: add-fuel, facts: {grade: water, added_grade: dirt, stated_grade: water}}
  expect: {verdict: illegal, cites: [F4d]}
- id: hf4-add-fuel-empty-tanks-mix-nothing
  title: Empty tanks mix nothing
  move: {ruleset: hf4, action: add-fuel, facts: {dry_mass: 5, wet_mass: 5, tanks: 1, grade: dirt, added_grade: water}}
  expect: {verdict: legal, cites: [F4d], figures: {grade: water}}
- id: hf4-add-fuel-a-tank-at-a-fractional-mass
  title: A tank at a fractional Mass
  move: {ruleset: hf4, action: add-fuel, facts: {wet_mass: 17/2, tanks: 1}}
  expect: {verdict: legal, cites: [F3b, F2, F3], figures: {wet_mass: 19/2}}
- id: hf4-add-fuel-too-full-to-move
  title: Too full to move
  move: {ruleset: hf4, action: add-fuel, facts: {wet_mass: 30, tanks: 3}}
  expect: {verdict: legal, cites: [F3a]}
- id: hf4-add-fuel-the-example-of-the-mass-driver
  title: The example of the mass driver
  move: {ruleset: hf4, action: add-fuel, without: [module-1, module-2, module-3, futures], facts: {wet_mass: 20, grade: dirt, tanks: 2, added_grade: water, stated_wet_mass: 22, stated_grade: dirt}}
  expect: {verdict: legal, cites: [F4d]}
