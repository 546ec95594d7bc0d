# Model-written from the rulebook.
- id: hf3-thrust-sum
  title: Every modifier adds to the base thrust
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 4, mass_modifier: -1, afterburn: true, supports: [{thrust: 2}, {thrust: -1}]}}
  expect: {verdict: legal, cites: [H3, H3.1.1, H3.1.2, H3.1.3, K6.1], figures: {net_thrust: 5}}
- id: hf3-thrust-wrong
  title: A wrong total is corrected
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 4, mass_modifier: -1, stated_net_thrust: 4}}
  expect: {verdict: illegal, cites: [H3, H3.1.2], remedy: {stated_net_thrust: 3}}
- id: hf3-thrust-asks-mass
  title: The mass modifier is never assumed
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 4}}
  expect: {verdict: needs-facts, cites: [H3.1.2], asks: mass_modifier}
- id: hf3-thrust-worked-strip
  title: Dry mass, tanks, class and thrust are shown as a sum
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, dry_mass: 6, tanks: 4, mass_modifier: -1}}
  expect: {verdict: legal, cites: [E2, H3.1.2], figures: {wet_mass: 10, mass_modifier: -1, net_thrust: 2}}
- id: hf3-thrust-suggested-class
  title: A class read from our copy of the strip is only a suggestion
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, wet_mass: 10}}
  expect: {verdict: undecidable, cites: [H3.1.2], asks: mass_modifier}
- id: hf3-thrust-zero
  title: Net thrust 0 cannot be used
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 2, mass_modifier: -2}}
  expect: {verdict: illegal, cites: [H2.5], remedy: {afterburn: true}}
- id: hf3-thrust-one
  title: Net thrust 1 is enough
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: -2}}
  expect: {verdict: legal, cites: [H3], figures: {net_thrust: 1}, says: thrust is 1}
- id: hf3-thrust-gw-afterburn
  title: A GW afterburn adds its printed thrust for one step
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 2, mass_modifier: 0, gw_thruster: true, afterburn: true, afterburn_gain: 3, stated_afterburn_steps: 1}}
  expect: {verdict: legal, cites: [H3.1.1], figures: {net_thrust: 5}}
- id: hf3-thrust-afterburn-cost
  title: Supports do not cheapen an afterburn
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 2, mass_modifier: 0, afterburn: true, afterburn_cost: 2, supports: [{fuel: 1/2}], stated_afterburn_steps: 1}}
  expect: {verdict: illegal, cites: [H3.1.1]}
- id: hf3-thrust-no-flame
  title: No flame, no afterburn
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 2, mass_modifier: 0, afterburn: true, afterburn_cost: 0}}
  expect: {verdict: illegal, cites: [H3.1.1]}
- id: hf3-thrust-twice
  title: One afterburn a move
  move: {ruleset: hf3, action: net-thrust, facts: {second_afterburn: true}}
  expect: {verdict: illegal, cites: [H3.1.1]}
- id: hf3-thrust-dead-afterburn
  title: A dead thruster cannot afterburn
  move: {ruleset: hf3, action: net-thrust, facts: {afterburn: true, operational: false}}
  expect: {verdict: illegal, cites: [H3.1.1, K4]}
- id: hf3-thrust-cooling
  title: An afterburn may supply the last therm
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 6, mass_modifier: 0, afterburn: true, one_therm_short: true}}
  expect: {verdict: legal, cites: [K5.5], figures: {net_thrust: 7}}
- id: hf3-thrust-freighter
  title: A Freighter has no mass modifier
  move: {ruleset: hf3, action: net-thrust, facts: {craft: freighter, mass_modifier: 2}}
  expect: {verdict: legal, cites: [H3.1.2], figures: {net_thrust: 1}}
- id: hf3-thrust-gw-supports
  title: Supports do not modify a GW Thruster, but the Sun does
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 5, mass_modifier: 0, thruster_grade: isotope, supports: [{thrust: 2}], solar_powered: true, solar_modifier: -2}}
  expect: {verdict: legal, cites: [H3.1.3, H3.1.4, K6.2], figures: {net_thrust: 3}}
- id: hf3-thrust-spare
  title: A support outside the chain does nothing
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, supports: [{thrust: 2, role: spare}], stated_net_thrust: 5}}
  expect: {verdict: illegal, cites: [K6], figures: {net_thrust: 3}}
- id: hf3-thrust-refrigerator
  title: The Refrigerator's generator does nothing
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, supports: [{thrust: 1, role: refrigerator-only}]}}
  expect: {verdict: legal, cites: [Q2.8.2], figures: {net_thrust: 3}}
- id: hf3-thrust-no-supports
  title: Without supports nothing modifies thrust
  move: {ruleset: hf3, action: net-thrust, without: [support], facts: {base_thrust: 3, mass_modifier: 0, supports: [{thrust: 1}]}}
  expect: {verdict: legal, cites: [R1], figures: {net_thrust: 3}}
- id: hf3-thrust-zone-only
  title: A zone's modifier is on the map
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 5, mass_modifier: 0, solar_powered: true, zone: ceres}}
  expect: {verdict: undecidable, cites: [H3.1.4], asks: solar_modifier}
- id: hf3-thrust-neptune
  title: The book gives Neptune's modifier
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 9, mass_modifier: 0, solar_powered: true, zone: neptune, works_in_neptune: true}}
  expect: {verdict: legal, cites: [H3.1.4], figures: {net_thrust: 3}}
- id: hf3-thrust-flashlamp
  title: The Flashlamp and the Battery each add 1
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, solar_powered: true, solar_modifier: 0, flashlamp: true, optoelectric_battery: true}}
  expect: {verdict: legal, cites: [Q2.7.2, Q2.7.3], figures: {net_thrust: 5}}
- id: hf3-thrust-both-pushes
  title: A Powersat adds nothing to a push factory
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, pushable: true, push_factory: you, powersat: you}}
  expect: {verdict: legal, cites: [H3.1.5, Q2.2.1], figures: {net_thrust: 5}}
- id: hf3-thrust-not-pushable
  title: A push factory needs the icon
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, pushable: false, push_factory: you}}
  expect: {verdict: legal, cites: [H3.1.5], figures: {net_thrust: 3}}
- id: hf3-thrust-powersat-not-pushable
  title: So does a Powersat
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, pushable: false, powersat: you}}
  expect: {verdict: legal, cites: [H3.1.5], figures: {net_thrust: 3}}
- id: hf3-thrust-powersat-anarchy
  title: The Powersat is lost in Anarchy
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, pushable: true, powersat: you, politics: anarchy}}
  expect: {verdict: legal, cites: [Q2.2], figures: {net_thrust: 3}}
- id: hf3-thrust-lent-powersat
  title: A Powersat may be lent
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, pushable: true, powersat: opponent}}
  expect: {verdict: legal, cites: [D6], figures: {net_thrust: 4}}
- id: hf3-thrust-homeless-lender
  title: A homeless player has no Powersat to lend
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, pushable: true, powersat: opponent, lender_at_home: false}}
  expect: {verdict: legal, cites: [Q2.2], figures: {net_thrust: 3}}
- id: hf3-thrust-lent-factory
  title: A push factory may be lent
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, pushable: true, push_factory: opponent}}
  expect: {verdict: legal, cites: [D7], figures: {net_thrust: 5}}
- id: hf3-thrust-late-push
  title: A push is agreed beforehand
  move: {ruleset: hf3, action: net-thrust, facts: {push_factory: opponent, push_agreed: false}}
  expect: {verdict: illegal, cites: [H3.1.5]}
- id: hf3-thrust-basic-freighter
  title: Without its module a Freighter is pushable
  move: {ruleset: hf3, action: net-thrust, without: [freighter], facts: {craft: freighter, powersat: you}}
  expect: {verdict: legal, cites: [R2.3], figures: {net_thrust: 2}}
- id: hf3-thrust-again
  title: Thrust is worked out once
  move: {ruleset: hf3, action: net-thrust, facts: {recalculated: true}}
  expect: {verdict: illegal, cites: [H3.2]}
- id: hf3-activate-poor-fuel
  title: Dirt does not feed a water thruster
  move: {ruleset: hf3, action: activate-thruster, facts: {thruster_grade: water, fuel_grade: dirt}}
  expect: {verdict: illegal, cites: [H2.3, E5.1, E5], remedy: {fuel_aboard: 0}}
- id: hf3-activate-better-fuel
  title: A dirt thruster takes isotope
  move: {ruleset: hf3, action: activate-thruster, facts: {thruster_grade: dirt, fuel_grade: isotope}}
  expect: {verdict: legal, cites: [H2.3, H2.2, H2]}
- id: hf3-activate-same-fuel
  title: Water feeds a water thruster
  move: {ruleset: hf3, action: activate-thruster, facts: {thruster_grade: water, fuel_grade: water}}
  expect: {verdict: legal, cites: [H2.3], says: will do}
- id: hf3-activate-no-upgrade
  title: Isotope added to water is water
  move: {ruleset: hf3, action: activate-thruster, facts: {thruster_grade: water, fuel_grade: water, added_grade: isotope}}
  expect: {verdict: legal, cites: [E5.2], says: mix of two grades}
- id: hf3-activate-asks-fuel
  title: The fuel's grade is asked
  move: {ruleset: hf3, action: activate-thruster, facts: {thruster_grade: water}}
  expect: {verdict: needs-facts, cites: [H2.3], asks: fuel_grade}
- id: hf3-activate-empty
  title: Empty tanks suit any thruster
  move: {ruleset: hf3, action: activate-thruster, facts: {thruster_grade: isotope, fuel_grade: dirt, fuel_aboard: 0}}
  expect: {verdict: legal, cites: [H2.3]}
- id: hf3-activate-wrong-isotope
  title: Isotope must match the GW Thruster
  move: {ruleset: hf3, action: activate-thruster, facts: {gw_thruster: true, fuel_grade: isotope, thruster_type: S, isotope_type: M}}
  expect: {verdict: illegal, cites: [E5.3, H2.3]}
- id: hf3-activate-right-isotope
  title: Matching isotope will do
  move: {ruleset: hf3, action: activate-thruster, facts: {gw_thruster: true, fuel_grade: isotope, thruster_type: S, isotope_type: S}}
  expect: {verdict: legal, cites: [H2.3]}
- id: hf3-activate-empty-isotope
  title: The type of no fuel does not matter
  move: {ruleset: hf3, action: activate-thruster, facts: {gw_thruster: true, thruster_type: S, isotope_type: M, fuel_aboard: 0}}
  expect: {verdict: legal, cites: [H2.3]}
- id: hf3-activate-outpost
  title: An Outpost cannot move
  move: {ruleset: hf3, action: activate-thruster, facts: {craft: outpost}}
  expect: {verdict: illegal, cites: [B23, H]}
- id: hf3-activate-no-mobile-factory
  title: Mobile Factories need their module
  move: {ruleset: hf3, action: activate-thruster, without: [freighter], facts: {craft: mobile-factory}}
  expect: {verdict: illegal, cites: [R2]}
- id: hf3-activate-no-bernal
  title: Bernals need their module
  move: {ruleset: hf3, action: activate-thruster, without: [bernal], facts: {craft: bernal}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-activate-no-gw
  title: GW Thrusters need their module
  move: {ruleset: hf3, action: activate-thruster, without: [gw-thruster], facts: {gw_thruster: true}}
  expect: {verdict: illegal, cites: [R5]}
- id: hf3-activate-cargo
  title: A Freighter cannot use a thruster that it carries
  move: {ruleset: hf3, action: activate-thruster, facts: {craft: freighter, thruster_on: cargo-card}}
  expect: {verdict: illegal, cites: [H1.5, H2.4]}
- id: hf3-activate-freighter
  title: A Freighter needs no fuel
  move: {ruleset: hf3, action: activate-thruster, facts: {craft: freighter}}
  expect: {verdict: legal, cites: [H2.4]}
- id: hf3-activate-none
  title: A move needs a thruster
  move: {ruleset: hf3, action: activate-thruster, facts: {thruster_on: none}}
  expect: {verdict: illegal, cites: [H2.1]}
- id: hf3-activate-support
  title: A reactor is no thruster
  move: {ruleset: hf3, action: activate-thruster, facts: {thruster_on: support-card}}
  expect: {verdict: illegal, cites: [H2.1]}
- id: hf3-activate-white-bernal
  title: An unpromoted Bernal has no triangle
  move: {ruleset: hf3, action: activate-thruster, facts: {craft: bernal, thruster_on: bernal-card, bernal_promoted: false}}
  expect: {verdict: illegal, cites: [H2.2]}
- id: hf3-activate-purple-bernal
  title: A promoted Bernal has
  move: {ruleset: hf3, action: activate-thruster, facts: {craft: bernal, thruster_on: bernal-card, bernal_promoted: true}}
  expect: {verdict: legal, cites: [H2.2]}
- id: hf3-activate-dead
  title: A dead thruster may be activated
  move: {ruleset: hf3, action: activate-thruster, facts: {operational: false}}
  expect: {verdict: legal, cites: [H2.2, H2.6]}
- id: hf3-activate-dead-and-heavy
  title: It still needs thrust 1
  move: {ruleset: hf3, action: activate-thruster, facts: {operational: false, net_thrust: 0}}
  expect: {verdict: illegal, cites: [H2.5]}
- id: hf3-activate-out-of-turn
  title: Nobody moves out of turn
  move: {ruleset: hf3, action: activate-thruster, facts: {moment: opponents-turn}}
  expect: {verdict: illegal, cites: [H, F]}
- id: hf3-activate-cargo-flew
  title: Cargo flies once a round
  move: {ruleset: hf3, action: activate-thruster, facts: {earlier: cargo-flew}}
  expect: {verdict: illegal, cites: [H1.2]}
- id: hf3-activate-fuel-flew
  title: Fuel flown home and sold cannot fly again
  move: {ruleset: hf3, action: activate-thruster, facts: {earlier: fuel-flew}}
  expect: {verdict: illegal, cites: [H1.2]}
- id: hf3-activate-relocated
  title: A card boosted anew may fly
  move: {ruleset: hf3, action: activate-thruster, facts: {earlier: relocated}}
  expect: {verdict: legal, cites: [H1.2]}
- id: hf3-activate-scooped
  title: A scoop takes the whole turn
  move: {ruleset: hf3, action: activate-thruster, facts: {earlier: scooped}}
  expect: {verdict: illegal, cites: [I8.3]}
- id: hf3-activate-colony
  title: A colony pins its cube
  move: {ruleset: hf3, action: activate-thruster, facts: {craft: mobile-factory, colony_on_factory: true}}
  expect: {verdict: illegal, cites: [H1.5]}
- id: hf3-activate-afterburn-short
  title: An afterburn needs its fuel
  move: {ruleset: hf3, action: activate-thruster, facts: {afterburn: true, afterburn_cost: 2, fuel_aboard: 1}}
  expect: {verdict: illegal, cites: [E2.3, H3.1.1]}
- id: hf3-activate-afterburn-exact
  title: The last steps may go on an afterburn
  move: {ruleset: hf3, action: activate-thruster, facts: {afterburn: true, afterburn_cost: 2, fuel_aboard: 2}}
  expect: {verdict: legal, cites: [H2.2]}
- id: hf3-activate-hydrogen
  title: Metallic Hydrogen cannot support a GW Thruster
  move: {ruleset: hf3, action: activate-thruster, facts: {gw_thruster: true, metallic_hydrogen: true}}
  expect: {verdict: illegal, cites: [Q2.7.1]}
- id: hf3-activate-valkyrie-soft
  title: Valkyrie cannot carry rad-hardness 3
  move: {ruleset: hf3, action: activate-thruster, facts: {valkyrie: true, rad_hardness: 3}}
  expect: {verdict: illegal, cites: [Q2.7.5]}
- id: hf3-activate-valkyrie-hard
  title: Valkyrie can carry rad-hardness 4
  move: {ruleset: hf3, action: activate-thruster, facts: {valkyrie: true, rad_hardness: 4}}
  expect: {verdict: legal, cites: [Q2.7.5]}
- id: hf3-activate-too-far
  title: A Mobile Factory shares its Freighter's range
  move: {ruleset: hf3, action: activate-thruster, facts: {craft: mobile-factory, zone_limit: ceres, farthest_zone: jupiter}}
  expect: {verdict: illegal, cites: [Q2.10.1]}
- id: hf3-activate-in-range
  title: The range includes the named zone
  move: {ruleset: hf3, action: activate-thruster, facts: {craft: freighter, zone_limit: ceres, farthest_zone: ceres}}
  expect: {verdict: legal, cites: [Q2.10.1]}
- id: hf3-activate-gcr
  title: Mobile Factories lack the Fission GCR's ability
  move: {ruleset: hf3, action: activate-thruster, facts: {craft: mobile-factory, fission_gcr_ability: true}}
  expect: {verdict: illegal, cites: [Q2.10.2]}
- id: hf3-043
  title: Five modifiers at once
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, thruster_grade: water, pushable: true, solar_powered: true, solar_modifier: -1, afterburn: true, afterburn_cost: 2, supports: [{thrust: 2}], mass_modifier: -1, push_factory: you, powersat: you, stated_net_thrust: 6}}
  expect: {verdict: legal, cites: [H3.1.1, H3.1.2, H3.1.3|K6.1, H3.1.4|K6.2, H3.1.5], figures: {net_thrust: 6}}
- id: hf3-044
  title: A reactor under a GW Thruster
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 2, gw_thruster: true, supports: [{thrust: 3}], mass_modifier: 0, stated_net_thrust: 5}}
  expect: {verdict: illegal, cites: [H3.1.3|K6.1], figures: {net_thrust: 2}}
- id: hf3-045
  title: One tank of dirt spoils the water
  move: {ruleset: hf3, action: activate-thruster, facts: {thruster_grade: water, fuel_grade: water, added_grade: dirt, base_thrust: 4}}
  expect: {verdict: illegal, cites: [E5.2, H2.3|E5.1]}
- id: hf3-046
  title: The band of wet mass 9
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 4, wet_mass: 9, stated_net_thrust: 4}}
  expect: {verdict: undecidable, cites: [H3.1.2]}
- id: hf3-activate-poor-fuel-by-mass
  title: The two masses show that fuel is aboard
  move: {ruleset: hf3, action: activate-thruster, facts: {thruster_grade: water, fuel_grade: dirt, dry_mass: 5, wet_mass: 8}}
  expect: {verdict: illegal, cites: [H2.3]}
- id: hf3-activate-letter-asked
  title: The isotope's letter is asked
  move: {ruleset: hf3, action: activate-thruster, facts: {gw_thruster: true, thruster_type: S, fuel_grade: isotope}}
  expect: {verdict: needs-facts, cites: [E5.3], asks: isotope_type}
- id: hf3-thrust-afterburn-empty
  title: No afterburn on an empty strip
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 1, afterburn: true, dry_mass: 3, wet_mass: 3}}
  expect: {verdict: illegal, cites: [E2.3]}
- id: hf3-thrust-afterburn-short
  title: Nor one step short
  move: {ruleset: hf3, action: net-thrust, facts: {afterburn: true, afterburn_cost: 2, fuel_aboard: 1}}
  expect: {verdict: illegal, cites: [H3.1.1]}
- id: hf3-thrust-afterburn-last-step
  title: The last step may pay for it
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 1, afterburn: true, afterburn_cost: 2, fuel_aboard: 2}}
  expect: {verdict: legal, cites: [H3.1.1], says: net thrust is 5}
- id: hf3-r3-04
  title: Empty tanks let an isotope thruster coast
  move:
    ruleset: hf3
    action: activate-thruster
    facts: {gw_thruster: true, thruster_grade: isotope, fuel_grade: water, fuel_aboard: 0, net_thrust: 3}
  expect: {verdict: legal, cites: [H2.3]}
- id: hf3-thrust-worked-sum
  title: Thrust is shown as a worked sum
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, dry_mass: 6, tanks: 4, mass_modifier: -1, afterburn: true}}
  expect: {verdict: legal, cites: [H3], says: "Dry mass 6 and 4 in tanks make 10. The net thrust is 3: base thrust 3, +1 for the afterburn, -1 for the transport class"}
- id: hf3-thrust-over-wet-limit
  title: No thrust is worked out past the wet limit
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: -2, dry_mass: 20, tanks: 20}}
  expect: {verdict: illegal, cites: [E2.1]}
- id: hf3-thrust-flashlamp-is-solar
  title: The Flashlamp means a solar chain
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, flashlamp: true, solar_modifier: -2, stated_net_thrust: 4}}
  expect: {verdict: illegal, cites: [H3], figures: {net_thrust: 2}}
- id: hf3-water-added-to-isotope-stops-a-gw-thruster
  title: Water added to isotope stops a GW Thruster
  move: {ruleset: hf3, action: activate-thruster, facts: {gw_thruster: true, added_grade: water, net_thrust: 3}}
  expect: {verdict: illegal, cites: [H2.3]}
- id: hf3-a-zones-modifier-asks-about-solar-power
  title: A zone's modifier asks about solar power
  move: {ruleset: hf3, action: net-thrust, facts: {base_thrust: 3, mass_modifier: 0, solar_modifier: -2, stated_net_thrust: 3}}
  expect: {verdict: needs-facts, cites: [H3.1.4]}
