// The build copies an imported image to /static/, and gives its URL.
declare module "*.png" {
  const url: string;
  export default url;
}
