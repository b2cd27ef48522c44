import { Button } from '../../components/Button';
import { plans } from '../../lib/data';
import styles from './pricing.module.scss';

export default function Pricing() {
  return (
    <>
      <h1>Pick a plan</h1>
      <table className={styles.plans}>
        <thead>
          <tr>
            <th>Plan</th>
            <th>Issues</th>
            <th>Per month</th>
          </tr>
        </thead>
        <tbody>
          {plans.map((plan) => (
            <tr key={plan.name}>
              <td>{plan.name}</td>
              <td>{plan.issues}</td>
              <td className={styles.price}>${plan.price}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Button>Subscribe</Button>
    </>
  );
}
