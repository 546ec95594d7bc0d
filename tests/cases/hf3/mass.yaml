# Model-written from the rulebook.
- id: hf3-mass-both
  title: Both indicators move
  move: {ruleset: hf3, action: adjust-mass, facts: {dry_mass: 5, wet_mass: 8, mass_change: 3}}
  expect: {verdict: legal, cites: [E1], figures: {dry_mass: 8, wet_mass: 11}, says: becomes 8}
- id: hf3-mass-wet-left-behind
  title: The wet indicator must follow
  move: {ruleset: hf3, action: adjust-mass, facts: {dry_mass: 5, wet_mass: 8, mass_change: 3, stated_wet_mass: 8}}
  expect: {verdict: illegal, cites: [E1]}
- id: hf3-mass-wrong-dry
  title: The dry indicator is checked
  move: {ruleset: hf3, action: adjust-mass, facts: {dry_mass: 5, mass_change: -2, stated_dry_mass: 4}}
  expect: {verdict: illegal, cites: [E1]}
- id: hf3-mass-zero
  title: Dry mass 0 counts as 1
  move: {ruleset: hf3, action: adjust-mass, facts: {dry_mass: 2, wet_mass: 5, mass_change: -2}}
  expect: {verdict: legal, cites: [E1.1], figures: {dry_mass: 1, wet_mass: 4}}
- id: hf3-mass-at-limits
  title: Dry 23 and wet 32 are allowed
  move: {ruleset: hf3, action: adjust-mass, facts: {dry_mass: 21, wet_mass: 30, mass_change: 2}}
  expect: {verdict: legal, cites: [E1.1]}
- id: hf3-mass-over-dry
  title: Dry 24 is not
  move: {ruleset: hf3, action: adjust-mass, facts: {dry_mass: 21, mass_change: 3}}
  expect: {verdict: illegal, cites: [E1.1]}
- id: hf3-mass-over-wet
  title: Nor is wet 33
  move: {ruleset: hf3, action: adjust-mass, facts: {dry_mass: 10, wet_mass: 31, mass_change: 2}}
  expect: {verdict: illegal, cites: [E2.1]}
- id: hf3-mass-fraction
  title: The red line off a fraction is on the mat
  move: {ruleset: hf3, action: adjust-mass, facts: {dry_mass: 2, wet_mass: 5/2, mass_change: 1, stated_wet_mass: 7/2}}
  expect: {verdict: undecidable, cites: [E1, O4]}
- id: hf3-mass-fraction-far
  title: A whole unit out is wrong anyway
  move: {ruleset: hf3, action: adjust-mass, facts: {dry_mass: 2, wet_mass: 5/2, mass_change: 1, stated_wet_mass: 5/2}}
  expect: {verdict: illegal, cites: [E1]}
- id: hf3-mass-mid-move
  title: No adjustment in mid-move
  move: {ruleset: hf3, action: adjust-mass, facts: {during_move: true}}
  expect: {verdict: illegal, cites: [E1]}
- id: hf3-mass-upper-path
  title: The lower path is the way back
  move: {ruleset: hf3, action: adjust-mass, facts: {upper_path: true}}
  expect: {verdict: illegal, cites: [O4]}
- id: hf3-mass-freighter
  title: A Freighter has no strip
  move: {ruleset: hf3, action: adjust-mass, facts: {craft: freighter}}
  expect: {verdict: illegal, cites: [E]}
- id: hf3-fuel-full
  title: Fuel may be added up to 32
  move: {ruleset: hf3, action: add-fuel, facts: {wet_mass: 28, tanks: 4}}
  expect: {verdict: legal, cites: [E2.2], figures: {wet_mass: 32}, says: then 32}
- id: hf3-fuel-overfull
  title: No further
  move: {ruleset: hf3, action: add-fuel, facts: {wet_mass: 28, tanks: 5}}
  expect: {verdict: illegal, cites: [E2.1], remedy: {tanks: 4}}
- id: hf3-fuel-misplaced
  title: A tank is one red step
  move: {ruleset: hf3, action: add-fuel, facts: {wet_mass: 4, tanks: 2, stated_wet_mass: 7}}
  expect: {verdict: illegal, cites: [E2.2]}
- id: hf3-fuel-ffts
  title: FFTs aboard move only the dry indicator
  move: {ruleset: hf3, action: add-fuel, facts: {dry_mass: 7, wet_mass: 9, tanks: 2, source: ffts-aboard}}
  expect: {verdict: legal, cites: [E2.2, G3.3.1], figures: {dry_mass: 5, wet_mass: 9}}
- id: hf3-fuel-dry-moved
  title: Other fuel leaves it alone
  move: {ruleset: hf3, action: add-fuel, facts: {dry_mass: 7, wet_mass: 9, tanks: 2, stated_dry_mass: 9}}
  expect: {verdict: illegal, cites: [E2.2]}
- id: hf3-fuel-away
  title: WT are fuel only at home
  move: {ruleset: hf3, action: add-fuel, facts: {source: wt, in_home_orbit: false}}
  expect: {verdict: illegal, cites: [E4, E3]}
- id: hf3-fuel-mix
  title: A mix takes the lower grade
  move: {ruleset: hf3, action: add-fuel, facts: {fuel_grade: water, added_grade: dirt}}
  expect: {verdict: legal, cites: [E5.2], figures: {fuel_grade: dirt}, says: then dirt}
- id: hf3-fuel-no-upgrade
  title: Better fuel does not raise it
  move: {ruleset: hf3, action: add-fuel, facts: {fuel_grade: water, added_grade: isotope, stated_grade: isotope}}
  expect: {verdict: illegal, cites: [E5.2]}
- id: hf3-fuel-empty
  title: Empty tanks do not mix
  move: {ruleset: hf3, action: add-fuel, facts: {fuel_grade: dirt, added_grade: water, empty: true}}
  expect: {verdict: legal, cites: [E5.2], figures: {fuel_grade: water}}
- id: hf3-isotope-wrong
  title: A GW Thruster fixes the type
  move: {ruleset: hf3, action: change-isotope, facts: {gw_thruster: true, current_type: S, new_type: M, change: trade-for}}
  expect: {verdict: illegal, cites: [E5.3.1]}
- id: hf3-isotope-same
  title: Its own type is allowed
  move: {ruleset: hf3, action: change-isotope, facts: {gw_thruster: true, current_type: S, new_type: S}}
  expect: {verdict: legal, cites: [E5.3.1], figures: {old_fuel_grade: isotope}, says: any of another type}
- id: hf3-isotope-switch
  title: With none, a new type waters the old
  move: {ruleset: hf3, action: change-isotope, facts: {gw_thruster: false, current_type: S, new_type: M}}
  expect: {verdict: legal, cites: [E5.3.1], figures: {old_fuel_grade: water}}
- id: hf3-isotope-new-thruster
  title: So does a new GW Thruster
  move: {ruleset: hf3, action: change-isotope, facts: {change: new-gw-thruster, current_type: S, new_type: M, stated_grade: isotope}}
  expect: {verdict: illegal, cites: [E5.3.1]}
- id: hf3-isotope-marker
  title: The marker stays while isotope does
  move: {ruleset: hf3, action: change-isotope, facts: {gw_thruster: false, change: remove-marker}}
  expect: {verdict: illegal, cites: [E5.3.1]}
- id: hf3-change-isotope-no-isotope-without-gw-thrusters
  title: No isotope without GW Thrusters
  move: {ruleset: hf3, action: change-isotope, without: [gw-thruster], facts: {}}
  expect: {verdict: illegal, cites: [R5]}
- id: hf3-isotope-trade-unsettled
  title: The book is silent on trading for a second type
  move: {ruleset: hf3, action: change-isotope, facts: {gw_thruster: false, current_type: S, new_type: M, change: trade-for}}
  expect: {verdict: undecidable, cites: [E5.3.1]}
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
- id: hf3-fuel-more-ffts-than-mass
  title: More FFTs are poured than the stack weighs
  move: {ruleset: hf3, action: add-fuel, facts: {source: ffts-aboard, tanks: 6, dry_mass: 4, wet_mass: 4}}
  expect: {verdict: illegal, cites: [E2.2]}
- id: hf3-fuel-place
  title: WT are not spent as fuel away from home
  move: {ruleset: hf3, action: add-fuel, facts: {source: wt, tanks: 2, wet_mass: 4, place: elsewhere}}
  expect: {verdict: illegal, cites: [E4]}
- id: hf3-a-bernal-in-leo-is-at-home-for-wt
  title: A Bernal in LEO is at home for WT
  move: {ruleset: hf3, action: add-fuel, facts: {source: wt, craft: bernal, place: leo, tanks: 2, wet_mass: 12}}
  expect: {verdict: legal, cites: [E2.2]}
- id: hf3-away-from-home-the-source-of-fuel-is-asked
  title: Away from home the source of fuel is asked
  move: {ruleset: hf3, action: add-fuel, facts: {in_home_orbit: false, tanks: 2, wet_mass: 12}}
  expect: {verdict: needs-facts, cites: [E4]}
- id: hf3-the-dry-mass-alone-leaves-no-room-for-the-fuel
  title: The dry mass alone leaves no room for the fuel
  move: {ruleset: hf3, action: add-fuel, facts: {tanks: 20, dry_mass: 20}}
  expect: {verdict: illegal, cites: [E2.1]}
- id: hf3-mixing-into-full-tanks-asks-how-much
  title: Mixing into full tanks asks how much
  move: {ruleset: hf3, action: add-fuel, facts: {fuel_grade: water, added_grade: dirt, wet_mass: 32}}
  expect: {verdict: needs-facts, cites: [E2.1]}
