# Model-written from the rulebook.
- id: hf3-convert-wt-to-fuel
  title: WT fill the tanks at home
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-fuel, in_home_orbit: true, amount: 4, wt: 4, dry_mass: 5, wet_mass: 28}}
  expect: {verdict: legal, cites: [G3.1, G3], figures: {wet_mass: 32, dry_mass: 5, gain: 4, wt: 0, fuel_grade: water}, says: buys}
- id: hf3-convert-overfilled
  title: Not past 32
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-fuel, amount: 5, wet_mass: 28}}
  expect: {verdict: illegal, cites: [E2.1]}
- id: hf3-convert-too-poor
  title: Nor with WT that you lack
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-fuel, amount: 5, wt: 4}}
  expect: {verdict: illegal, cites: [G3]}
- id: hf3-convert-leo-not-home
  title: LEO is not home while the Bernal is
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-fuel, place: leo, bernal_at_home: true}}
  expect: {verdict: illegal, cites: [G3.1, B11], says: your starting orbit}
- id: hf3-convert-leo-home
  title: LEO is home once it has left
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-fuel, place: leo, bernal_at_home: false}}
  expect: {verdict: legal, cites: [B11, B15]}
- id: hf3-convert-ersatz-home
  title: An Ersatz-Bernal restores the starting orbit
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-ffts, place: starting-orbit, bernal_at_home: false, ersatz_bernal: true}}
  expect: {verdict: legal, cites: [G3.2]}
- id: hf3-convert-no-bernals
  title: Without Bernals, LEO is always home
  move: {ruleset: hf3, action: convert-fuel, without: [bernal], facts: {conversion: wt-to-fuel, place: leo}}
  expect: {verdict: legal, cites: [R3]}
- id: hf3-convert-where
  title: It turns on the place
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-fuel}}
  expect: {verdict: needs-facts, cites: [G3.1], asks: in_home_orbit}
- id: hf3-convert-wt-misplaced
  title: WT move only the wet mass
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-fuel, amount: 2, dry_mass: 5, stated_dry_mass: 7}}
  expect: {verdict: illegal, cites: [G3.1]}
- id: hf3-convert-spoils-isotope
  title: Water spoils isotope
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-fuel, fuel_grade: isotope, stated_grade: isotope}}
  expect: {verdict: illegal, cites: [E5.2]}
- id: hf3-convert-fuel-to-wt
  title: Isotope fuel sells one for one
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: fuel-to-wt, in_home_orbit: true, grade: isotope, amount: 3, dry_mass: 5, wet_mass: 8}}
  expect: {verdict: legal, cites: [G3.1.1], figures: {gain: 3, wet_mass: 5}, says: gives 1 WT}
- id: hf3-convert-fuel-to-wt-more
  title: For no more than that
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: fuel-to-wt, amount: 3, stated_gain: 6}}
  expect: {verdict: illegal, cites: [G3]}
- id: hf3-convert-fuel-to-wt-away
  title: Not away from home
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: fuel-to-wt, in_home_orbit: false}}
  expect: {verdict: illegal, cites: [G3.1.1]}
- id: hf3-convert-fuel-to-wt-dirt
  title: Dirt fuel does not sell
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: fuel-to-wt, grade: dirt}}
  expect: {verdict: illegal, cites: [G3.1.1]}
- id: hf3-convert-fuel-to-wt-short
  title: A part tank does not sell
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: fuel-to-wt, amount: 1, dry_mass: 7, wet_mass: 15/2}}
  expect: {verdict: illegal, cites: [G3.1.1, E2.1]}
- id: hf3-convert-fuel-to-wt-misplaced
  title: The wet mass falls
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: fuel-to-wt, amount: 1, wet_mass: 8, stated_wet_mass: 8}}
  expect: {verdict: illegal, cites: [G3.1.1]}
- id: hf3-convert-wt-to-ffts
  title: WT become FFTs at home
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-ffts, in_home_orbit: true}}
  expect: {verdict: legal, cites: [G3.2], says: new Outpost}
- id: hf3-convert-wt-to-ffts-away
  title: And only there
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-ffts, place: elsewhere}}
  expect: {verdict: illegal, cites: [G3.2]}
- id: hf3-convert-ffts-to-wt
  title: FFTs become WT at home
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: ffts-to-wt, in_home_orbit: true, grade: water, amount: 2, ffts: 2}}
  expect: {verdict: legal, cites: [G3.2.1], says: gives 1 WT}
- id: hf3-convert-ffts-to-wt-few
  title: Only those that are there
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: ffts-to-wt, amount: 3, ffts: 2}}
  expect: {verdict: illegal, cites: [G3]}
- id: hf3-convert-ffts-to-wt-dirt
  title: Not dirt
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: ffts-to-wt, grade: dirt}}
  expect: {verdict: illegal, cites: [G3.2.1]}
- id: hf3-convert-ffts-to-wt-away
  title: Not away from home
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: ffts-to-wt, in_home_orbit: false}}
  expect: {verdict: illegal, cites: [G3.2.1]}
- id: hf3-convert-fuel-to-ffts
  title: Fuel becomes FFTs anywhere
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: fuel-to-ffts, place: elsewhere, amount: 3, grade: dirt, dry_mass: 20, wet_mass: 23}}
  expect: {verdict: legal, cites: [G3.3], figures: {dry_mass: 23, wet_mass: 23, fuel_grade: dirt}, says: Anywhere}
- id: hf3-convert-fuel-to-ffts-pass
  title: The indicators never pass
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: fuel-to-ffts, amount: 4, dry_mass: 5, wet_mass: 8}}
  expect: {verdict: illegal, cites: [G3.3]}
- id: hf3-convert-fuel-to-ffts-dry
  title: Dry mass stops at 23
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: fuel-to-ffts, amount: 4, dry_mass: 20, wet_mass: 30}}
  expect: {verdict: illegal, cites: [E1.1]}
- id: hf3-convert-fuel-to-ffts-misplaced
  title: The wet mass stays
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: fuel-to-ffts, amount: 2, dry_mass: 5, wet_mass: 8, stated_wet_mass: 10}}
  expect: {verdict: illegal, cites: [G3.3]}
- id: hf3-convert-ffts-to-fuel
  title: Dirt FFTs spoil water
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: ffts-to-fuel, amount: 2, grade: dirt, fuel_grade: water, dry_mass: 7, wet_mass: 9}}
  expect: {verdict: legal, cites: [G3.3.1, E5.2], figures: {dry_mass: 5, wet_mass: 9, fuel_grade: dirt}, says: Anywhere}
- id: hf3-convert-ffts-to-fuel-misplaced
  title: The dry mass falls
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: ffts-to-fuel, amount: 2, dry_mass: 7, stated_dry_mass: 7}}
  expect: {verdict: illegal, cites: [G3.3.1]}
- id: hf3-convert-ffts-not-aboard
  title: The FFTs must be aboard
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: ffts-to-fuel, ffts_aboard: false}}
  expect: {verdict: illegal, cites: [G3.3.1], remedy: {ffts_aboard: true}}
- id: hf3-convert-freighter
  title: A Freighter takes no fuel
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: ffts-to-fuel, craft: freighter}}
  expect: {verdict: illegal, cites: [E]}
- id: hf3-convert-mid-move
  title: Not during a move
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: ffts-to-fuel, moment: during-movement}}
  expect: {verdict: illegal, cites: [H1.3]}
- id: hf3-fogg-plain
  title: Cards give their mass in dirt
  move: {ruleset: hf3, action: dirt-refuel, facts: {dirt_thruster: operational, cards: [{mass: 4}, {mass: 1}], dry_mass: 9, wet_mass: 10}}
  expect: {verdict: legal, cites: [G4], figures: {fuel: 5, dry_mass: 4, wet_mass: 10, fuel_grade: dirt}, says: gives 5 in fuel}
- id: hf3-fogg-no-thruster
  title: It takes a dirt thruster
  move: {ruleset: hf3, action: dirt-refuel, facts: {dirt_thruster: none}}
  expect: {verdict: illegal, cites: [G4]}
- id: hf3-fogg-itself
  title: Which cannot be scrapped itself
  move: {ruleset: hf3, action: dirt-refuel, facts: {dirt_thruster: among-the-scrap}}
  expect: {verdict: illegal, cites: [G4]}
- id: hf3-fogg-freighter
  title: Not in a Freighter
  move: {ruleset: hf3, action: dirt-refuel, facts: {craft: freighter}}
  expect: {verdict: illegal, cites: [G4]}
- id: hf3-fogg-not-aboard
  title: Only cards aboard
  move: {ruleset: hf3, action: dirt-refuel, facts: {cards: [{aboard: false}]}}
  expect: {verdict: illegal, cites: [G4]}
- id: hf3-fogg-bernal
  title: Never the Bernal card
  move: {ruleset: hf3, action: dirt-refuel, facts: {cards: [{kind: bernal}]}}
  expect: {verdict: illegal, cites: [C3.3]}
- id: hf3-fogg-crew
  title: Scrapping the Crew is Murder
  move: {ruleset: hf3, action: dirt-refuel, facts: {cards: [{kind: crew}], place: elsewhere}}
  expect: {verdict: illegal, cites: [C3.9]}
- id: hf3-fogg-radiator
  title: A heavy radiator gives the difference
  move: {ruleset: hf3, action: dirt-refuel, facts: {cards: [{kind: radiator, mass: 3, light_mass: 1}], stated_fuel: 3}}
  expect: {verdict: illegal, cites: [G4, C3.7], figures: {fuel: 2}}
- id: hf3-fogg-radiator-twice
  title: And the rest the second time
  move: {ruleset: hf3, action: dirt-refuel, facts: {dirt_thruster: operational, cards: [{kind: radiator, mass: 3, light_mass: 1, spent_twice: true}]}}
  expect: {verdict: legal, cites: [G4], figures: {fuel: 3}}
- id: hf3-fogg-wrong-dry
  title: The dry mass is checked
  move: {ruleset: hf3, action: dirt-refuel, facts: {cards: [{mass: 4}], dry_mass: 9, stated_dry_mass: 9}}
  expect: {verdict: illegal, cites: [G4]}
- id: hf3-fogg-wrong-wet
  title: The wet mass stays
  move: {ruleset: hf3, action: dirt-refuel, facts: {wet_mass: 9, stated_wet_mass: 13}}
  expect: {verdict: illegal, cites: [G4]}
- id: hf3-fogg-grade
  title: All fuel becomes dirt
  move: {ruleset: hf3, action: dirt-refuel, facts: {stated_grade: water}}
  expect: {verdict: illegal, cites: [E5.2]}
- id: hf3-convert-leo-asks
  title: Whether LEO is home turns on the Bernal
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-fuel, place: leo}}
  expect: {verdict: needs-facts, cites: [B11], asks: bernal_at_home}
- id: hf3-convert-bernal-in-leo
  title: A Bernal in LEO has left its starting orbit
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-fuel, craft: bernal, place: leo}}
  expect: {verdict: legal, cites: [G3.1, B11]}
- id: hf3-convert-bernal-in-leo-ersatz
  title: Unless an Ersatz-Bernal took its place
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-fuel, craft: bernal, place: leo, ersatz_bernal: true}}
  expect: {verdict: illegal, cites: [G3.1, B11]}
- id: hf3-r2-09
  title: Without Bernals, LEO is the place to buy fuel
  move:
    ruleset: hf3
    action: convert-fuel
    without: [bernal]
    facts: {conversion: wt-to-fuel, amount: 4, place: leo, craft: rocket, dry_mass: 6, wet_mass: 6, wt: 5}
  expect: {verdict: legal, cites: [R3, G3.1]}
- id: hf3-r2-10
  title: LEO sells no fuel while the Bernal is at home
  move:
    ruleset: hf3
    action: convert-fuel
    facts: {conversion: wt-to-fuel, amount: 3, place: leo, bernal_at_home: true, craft: rocket, dry_mass: 5, wet_mass: 5, wt: 6}
  expect: {verdict: illegal, cites: [G3.1|B11]}
- id: hf3-r2-29
  title: A heavy radiator scrapped once gives only the difference
  move:
    ruleset: hf3
    action: dirt-refuel
    facts: {player: orange, dirt_thruster: operational, dry_mass: 9, wet_mass: 12, cards: [{kind: radiator, mass: 3, light_mass: 1, spent_twice: false}], stated_fuel: 3}
  expect: {verdict: illegal, cites: [G4|C3.7|K5.6.1.1], figures: {fuel: 2}}
- id: hf3-setup-fuel-bernal
  title: No Bernal is fueled without the module
  move:
    ruleset: hf3
    action: convert-fuel
    without: [bernal]
    facts: {conversion: wt-to-fuel, amount: 1, place: leo, craft: bernal}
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
- id: hf3-sell-more-fuel-than-mass
  title: Ten tanks are cashed in from a rocket of wet mass 5
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: fuel-to-wt, amount: 10, wet_mass: 5, grade: water, in_home_orbit: true}}
  expect: {verdict: illegal, cites: [G3.1.1, E2.1]}
- id: hf3-kamikaze-scrap
  title: A kamikaze stack grinds no cards
  move: {ruleset: hf3, action: dirt-refuel, facts: {dirt_thruster: operational, kamikaze: true}}
  expect: {verdict: illegal, cites: [J4.3]}
- id: hf3-convert-dry-only
  title: A dry mass alone bounds the wet mass
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-fuel, in_home_orbit: true, dry_mass: 20, amount: 15}}
  expect: {verdict: illegal, cites: [E2.1]}
- id: hf3-convert-more-ffts-than-mass
  title: FFTs aboard are in the dry mass
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: ffts-to-fuel, dry_mass: 3, amount: 5}}
  expect: {verdict: illegal, cites: [G3.3.1]}
- id: hf3-dirt-in-the-tanks-is-the-fuel-that-is-sold
  title: Dirt in the tanks is the fuel that is sold
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: fuel-to-wt, fuel_grade: dirt, in_home_orbit: true}}
  expect: {verdict: illegal, cites: [G3.1.1]}
- id: hf3-buying-fuel-sheds-no-outpost
  title: Buying fuel sheds no Outpost
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-fuel, in_home_orbit: true, moment: opponents-turn, down_to_two_outposts: true}}
  expect: {verdict: illegal, cites: [G]}
- id: hf3-ffts-sold-from-aboard-come-off-the-dry-mass
  title: FFTs sold from aboard come off the dry mass
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: ffts-to-wt, in_home_orbit: true, grade: water, amount: 3, dry_mass: 8, ffts_aboard: true, stated_dry_mass: 8}}
  expect: {verdict: illegal, cites: [G3]}
- id: hf3-no-strip-holds-40-tanks
  title: No strip holds 40 tanks
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: fuel-to-wt, in_home_orbit: true, grade: water, amount: 40}}
  expect: {verdict: illegal, cites: [E2.1]}
- id: hf3-ffts-aboard-weigh-no-more-than-the-wet-mass
  title: FFTs aboard weigh no more than the wet mass
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: ffts-to-fuel, amount: 9, wet_mass: 4}}
  expect: {verdict: illegal, cites: [G3.3.1]}
- id: hf3-a-claimed-grade-asks-what-the-tanks-hold
  title: A claimed grade asks what the tanks hold
  move: {ruleset: hf3, action: convert-fuel, facts: {conversion: wt-to-fuel, in_home_orbit: true, dry_mass: 5, wet_mass: 8, amount: 2, stated_grade: water}}
  expect: {verdict: needs-facts, cites: [E5.2]}
- id: hf3-a-freighter-card-is-not-aboard-to-be-scrapped
  title: A Freighter card is not aboard to be scrapped
  move: {ruleset: hf3, action: dirt-refuel, facts: {dirt_thruster: operational, cards: [{mass: 2, kind: freighter}]}}
  expect: {verdict: illegal, cites: [G4]}
- id: hf3-scrap-weighs-no-more-than-the-spacecraft
  title: Scrap weighs no more than the spacecraft
  move: {ruleset: hf3, action: dirt-refuel, facts: {dirt_thruster: operational, cards: [{mass: 9}], wet_mass: 4}}
  expect: {verdict: illegal, cites: [G4]}
