mod camera;
mod fairness;
mod fuzz;
mod games;
mod guards;
mod signals;
mod sim;
