import { Page } from "../kit/Page";

export default function Home() {
  return <Page title="Anadrome">Anadrome</Page>;
}
